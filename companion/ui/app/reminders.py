"""What the app says, unasked, when a game is opened."""

from contextlib import suppress
from dataclasses import replace

from companion.store.errors import StoreError
from companion.table.backups import days_without_backup
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do


async def welcome(app: App) -> None:
    if app.view.facts.restarted:
        # Said once: it is the reason for this start, and not for the next game that is opened.
        app.view.facts = replace(app.view.facts, restarted=False)
        app.notices.say(
            "The app stopped, and has started again. Your game stands as it was last saved."
        )
        return
    if app.game.kind == "quick":
        if not (app.settings.welcomed or app.game.shown):
            app.view.first_visit = True
            with suppress(StoreError):
                await app.set(welcomed=True)
        return
    # Asked only once there is something to lose, since some browsers put the question to the player.
    app.device("persist")
    if days := await days_without_backup(app.home):
        app.notices.say(
            f"{app.game.name} has gone {days} days without a backup.",
            "Back up",
            do(app.nav.go, routes.BACKUP()),
        )
    elif app.view.facts.iphone_tab:
        app.notices.say(
            "Safari can clear a tab's games after a week. Add this app to your Home Screen.",
            "How",
            do(app.nav.go, routes.BACKUP()),
        )
