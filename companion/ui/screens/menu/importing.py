"""Importing a backup. Nothing changes until the player has seen what it holds."""

import json

from companion.games.state.rosters import Roster
from companion.reports.plain import strength_lines
from companion.store.armies import keep_armies
from companion.store.aside import aside
from companion.store.errors import DamagedError, NewerError
from companion.store.exchange.arrivals import Arrival, admit, examine
from companion.store.exchange.backup import MOST_BYTES, TOO_BIG, SavedGame, read_whole_backup
from companion.store.pictures import keep_picture
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, row
from companion.ui.kit.choices import chip, chips
from companion.ui.kit.fields import text_field
from companion.ui.kit.widgets import Part, Screen, card, heading, note, text
from companion.words.grammar import counted, listed
from companion.words.progress import progress

STANDINGS = {
    "new": ("New to this phone.", "Add it"),
    "same": ("Already here, just as it is.", ""),
    "later": ("A later copy of a game on this phone.", "Update ours"),
    "older": ("An older copy of a game on this phone.", "Add as a separate game"),
    "diverged": (
        "It and the copy on this phone have each been played on.",
        "Add as a separate game",
    ),
    "another quick play": (
        "Every phone has a Quick play of its own, and this phone's stays as it is.",
        "Add as a separate game",
    ),
    "unplayed": ("Nothing was played in it, so there is nothing to import.", ""),
}
INBOX = "app/inbox"
BIN = "Replacing puts this phone's copy in the bin, under Games."


def _standing(arrival: Arrival) -> tuple[str, str]:
    standing, offer = STANDINGS[arrival.standing]
    if not arrival.deleted:
        return standing, offer
    if arrival.is_separate:
        return f"{standing} That one was deleted; Restore, under Games, brings it back.", offer
    return "This game was deleted from this phone.", "Bring it back"


def importing(app: App) -> Screen:
    form = app.form("import")
    arrivals: list[Arrival] = form.get("arrivals", [])
    if not arrivals:
        return Screen(
            [
                text("You will see what the backup holds before anything changes."),
                row(Button("Choose a file", do(_pick, app), look="primary")),
                text_field(form, "pasted", "Or paste its text", keyboard="lines"),
                row(Button("Read the text", do(_read_pasted, app))),
            ],
            title="Import",
        )
    ways = {
        a.saved.id: form.get(a.saved.id, "add" if a.standing in ("new", "later") else "")
        for a in arrivals
    }

    def way(saved: SavedGame, label: str, value: str) -> Part:
        on = ways[saved.id] == value
        choose = do(form.set, saved.id, "" if on else value)
        return chips(chip(label, on, choose, name=f"{label}: {saved.game.name}"))

    def preview(arrival: Arrival) -> Part:
        saved, (standing, offer) = arrival.saved, _standing(arrival)
        about = [
            f"{progress(saved.game)} · {counted(len(saved.entries), 'entry', 'entries')}",
            *strength_lines(saved.game),
        ]
        return card(
            heading(saved.game.name),
            note("\n".join(about)),
            text(standing),
            way(saved, offer, "add") if offer else None,
            *([way(saved, "Replace mine", "replace"), note(BIN)] if arrival.can_replace else []),
        )

    chosen = [(a, ways[a.saved.id] == "replace") for a in arrivals if ways[a.saved.id]]
    armies: list[Roster] = form.get("armies", [])
    also = note(f"For My armies: {listed(army.name for army in armies)}." if armies else "")
    buttons = [
        Button("Cancel", do(form.clear)),
        Button("Import", do(_admit, app, chosen) if chosen or armies else None, look="primary"),
    ]
    return Screen([*map(preview, arrivals), also], [grid(buttons, 2)], title="This backup holds")


async def take_copy_from_table(app: App) -> None:
    """A table's page leaves it in storage, since only the app can compare it with what is here."""
    shelf, form = app.home.library.shelf, app.form("import")
    if (left := await shelf.read(INBOX)) is None:
        return
    copy = json.loads(left)
    await _read(app, copy["backup"])
    for arrival in form.shown("arrivals", list[Arrival]()):
        game_id = arrival.saved.id
        marks = {**app.settings.at_table, game_id: copy["code"]}
        await app.set(at_table={game: code for game, code in marks.items() if code})
        if not arrival.is_separate:  # or else the preview asks what to do
            await _admit(app, [(arrival, False)])
    await shelf.write({INBOX: None}, {})


def _pick(app: App) -> None:
    app.loads.on_file = lambda content: do(_read, app, content)
    app.device("pick", MOST_BYTES)


async def _read_pasted(app: App) -> None:
    await _read(app, app.form("import").text("pasted"))


async def _read(app: App, content: bytes | str | None) -> None:
    try:
        if content is None:
            raise DamagedError(TOO_BIG)
        games, armies, pictures = await aside("Reading the backup", read_whole_backup, content)
    except (DamagedError, NewerError) as fault:
        app.notices.warn(f"That cannot be imported, and nothing has changed. {fault}")
        return
    app.notices.say("")
    app.form("import").forget(*(saved.id for saved in games))
    app.form("import").fill(armies=list(armies), pictures=list(pictures))
    app.form("import").fill(arrivals=[await examine(app.home.library, saved) for saved in games])


async def _admit(app: App, chosen: list[tuple[Arrival, bool]]) -> None:
    form = app.form("import")
    try:
        for data in form.shown("pictures", list[bytes]()):
            await keep_picture(app.home.library.shelf, data)
        if armies := form.shown("armies", list[Roster]()):
            await keep_armies(app.home.library.shelf, armies)
        ids = [
            await admit(app.home.library, arrival, replacing=replacing)
            for arrival, replacing in chosen
        ]
    finally:
        form.forget("arrivals")  # the preview is out of date, even if this broke off
        await app.home.refresh()
    form.clear()
    await app.own_games.switch(next(iter(ids), app.table.id))
    app.device("stored")
    app.device("persist")
    app.nav.leave_for(routes.GAMES())
    app.notices.say(f"Imported. {app.game.name} is open.")
