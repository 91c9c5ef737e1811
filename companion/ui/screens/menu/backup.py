"""Taking games off the phone: backups, the diary and the CSV, and how safe the storage is."""

import json
import time
from contextlib import suppress
from dataclasses import replace

from companion.platform.device import Order
from companion.reports.plain import file_name
from companion.store.errors import StoreError
from companion.store.journal.rescue import raw_data
from companion.table.backups import backup_text, gather
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, row
from companion.ui.kit.choices import one_of
from companion.ui.kit.widgets import Screen, card, heading, note, text
from companion.ui.parts.exports import NOT_DONE, download, reports_for_the_club

JSON = "application/json"
PERSISTENCE = {
    "granted": "This device has agreed to keep your games until you remove them.",
    "refused": "The browser has not promised to keep your games if space runs short. Installing the app helps.",
    "unknown": "The browser has not yet promised to keep your games.",
}
HOME_SCREEN = (
    "Safari clears a site's data after seven days without a visit, unless it is on the Home Screen."
    " That copy starts empty, so:\n"
    "1. Back up here, if you have games to keep.\n"
    "2. Tap Safari's Share button, then Add to Home Screen.\n"
    "3. Open it from there while online, and wait until it is ready offline.\n"
    "4. Import the backup there."
)


def backup(app: App) -> Screen:
    form, game = app.form(), app.game
    everything = form.get("everything", True)
    ways: dict[str, Order] = {"Download": "download", "Copy as text": "copy"}
    if app.view.facts.can_share:
        ways["Share"] = "share"
    last = app.settings.backed_up.get(app.table.id)
    when = (
        time.strftime("was last backed up on %d %B %Y", time.localtime(last))
        if last
        else "has no backup yet"
    )
    ask = Button("Ask the browser to keep them", do(app.device, "persist"))
    return Screen(
        [
            card(heading("On an iPhone"), text(HOME_SCREEN), marked=True)
            if app.view.facts.iphone_tab
            else None,
            text(f"{game.name} {when}. A backup also moves games to another phone."),
            one_of(form, "everything", {True: "Every game", False: "Only this game"}, everything),
            grid(
                (
                    Button(
                        label,
                        do(_back_up, app, way, everything),
                        look="primary" if way == "download" else "key",
                    )
                    for label, way in ways.items()
                ),
                3,
            ),
            *(reports_for_the_club(app) if game.kind != "quick" else []),
            heading("Storage"),
            note(app.home.not_saving or PERSISTENCE[app.view.facts.persistent]),
            None if app.view.facts.persistent == "granted" else row(ask),
        ],
        [row(Button("Import a backup", do(app.nav.go, routes.IMPORT())))],
        title="Backups",
    )


async def _back_up(app: App, way: Order, everything: bool) -> None:
    games = await gather(app.own_games, everything=everything)
    content, name = (
        await backup_text(app.home, games, with_armies=everything),
        file_name("matrix-companion" if everything else app.game.name, "json"),
    )
    done = dict.fromkeys((saved.id for saved in games), int(time.time()))
    if not await app.device.carry_out(
        way, *([content] if way == "copy" else [name, JSON, content])
    ):
        app.notices.warn(f"{NOT_DONE[way]} No backup was made.")
        return
    app.notices.say("Paste it somewhere safe." if way == "copy" else f"Keep {name} somewhere safe.")
    with suppress(StoreError):  # a full device must still give its backup
        await app.home.set(lambda settings: replace(settings, backed_up=settings.backed_up | done))


async def export_raw(app: App, name: str) -> None:
    raw = json.dumps(await raw_data(app.home.library.shelf, name), indent=1)
    await download(app, file_name(f"raw-{name}", "json"), JSON, raw)
