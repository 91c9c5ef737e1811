"""What the app says, unasked, when a game is opened."""

from dataclasses import replace

from companion.store.transfer import days_without_backup
from companion.ui.actions import do
from companion.ui.app import App


async def welcome(app: App) -> None:
    if app.facts.restarted:
        # Said once: it is the reason for this start, and not for the next game that is opened.
        app.facts = replace(app.facts, restarted=False)
        app.say("The app stopped, and has started again. Your game stands as it was last saved.")
        return
    if app.game.kind == "quick":
        return
    # Asked only once there is something to lose, since some browsers put the question to the player.
    app.device("persist")
    if days := await days_without_backup(app.library):
        app.say(
            f"{app.game.name} has gone {days} days without a backup.",
            "Back up",
            do(app.go, "/backup"),
        )
    elif app.facts.iphone_tab:
        app.say(
            "Safari can clear a tab's games after a week. Add this app to your Home Screen.",
            "How",
            do(app.go, "/backup"),
        )
