"""The games on this phone: switching, renaming, deleting and restoring."""

from functools import partial

import flet as ft

from companion.games.core.flow import Hearing
from companion.games.core.names import check_unused
from companion.games.core.opening import RenameGame
from companion.games.state.ids import look_up
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_name
from companion.store.journal.card import Card
from companion.store.journal.rescue import set_aside
from companion.store.settings import QUICK
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.navigation import BACK
from companion.ui.app.reminders import welcome
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, icon_button, row
from companion.ui.kit.fields import text_field
from companion.ui.kit.form import Form
from companion.ui.kit.lists import item, panel
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.theme import Look
from companion.ui.kit.widgets import Part, Screen, card, heading, note, text
from companion.ui.screens.menu.backup import export_raw
from companion.words.grammar import sentence
from companion.words.log.lines import told

SYMBOLS = {"quick": Symbol.DICE, "battles": Symbol.BATTLE, "war": Symbol.CAMPAIGN}
HOMES = {"quick": routes.DICE(), "battles": routes.BATTLE(), "war": routes.WAR()}


def games(app: App) -> Screen:
    listing = app.loads.get("listing", app.home.library.listing)
    parts: list[Part] = []
    if listing:
        parts = [
            panel(*(game_item(app, game, editable=game.id != QUICK) for game in listing.games))
        ]
        if listing.deleted:
            parts += [heading("Deleted"), *(_deleted(app, game) for game in listing.deleted)]
        damaged = [
            (name, f"A game cannot be opened. {fault}") for name, fault in listing.unreadable
        ]
        damaged += [
            (aside.id, str(aside))
            for aside in app.loads.get("aside", partial(set_aside, app.home.library.shelf)) or []
        ]
        if damaged:
            parts += [heading("Set aside"), *(_set_aside(app, *each) for each in damaged)]
    new = [
        Button("New battle", do(app.nav.go, routes.NEW_BATTLE())),
        Button("New campaign", do(app.nav.go, routes.NEW_CAMPAIGN())),
    ]
    return Screen(parts, [grid(new, 2)], title="Games")


def game_item(app: App, game: Card, *, editable: bool = False) -> ft.Control:
    look: Look = "row on" if game.id == app.table.id else "row"
    name = f"Open {game.name}, {game.progress}"
    button = Button(game.name, do(_open, app, game), game.progress, look, SYMBOLS[game.kind], name)
    edit = icon_button(
        Symbol.EDIT, f"Rename or delete {game.name}", do(app.nav.go, routes.RENAME(game.id))
    )
    return item(button, edit) if editable else item(button)


async def _open(app: App, game: Card) -> None:
    await app.own_games.switch(game.id)
    app.nav.leave_for(HOMES[game.kind])
    await welcome(app)


async def unused_name(app: App, form: Form, game_id: str = "") -> str:
    taken = await app.home.library.names_taken(but=game_id)
    return form.read("name", lambda typed: check_unused(read_name(typed), taken, "a game"))


def rename(app: App, game_id: str = "") -> Screen:
    """By default the current game. Another is changed without being opened."""
    game_id = game_id or app.table.id
    if game_id == QUICK:
        return Screen([text("Quick play is always there, under that name.")], title="Quick play")
    name = app.game.name
    if game_id != app.table.id:
        listing = app.loads.get("listing", app.home.library.listing)
        if listing is None:
            return Screen([], title="Rename or delete")
        if (found := look_up(listing.games, game_id)) is None:
            raise NonsenseError("That game is no longer on this device.")
        name = found.name
    form = app.form(f"rename {game_id}").editing()
    save = do(_rename, app, form, game_id)
    return Screen(
        [
            text_field(form, "name", "Name", name, on_enter=save),
            row(Button("Delete this game", do(_delete, app, game_id, name))),
            note("A deleted game waits under Games until you erase it for good."),
        ],
        [row(Button("Save", save, look="primary"))],
        title="Rename or delete",
    )


async def _rename(app: App, form: Form, game_id: str) -> None:
    command = RenameGame(await unused_name(app, form, game_id))
    outcome = await (await app.own_games.table_for(game_id)).send(command, Hearing())
    form.clear()
    app.device("stored")
    app.nav.leave_for(BACK)
    app.notices.say(told(outcome) or "Nothing has changed.")


async def _delete(app: App, game_id: str, name: str) -> None:
    was_open = game_id == app.table.id
    await app.own_games.delete(game_id)
    app.device("stored")
    app.nav.leave_for(routes.GAMES())
    app.notices.say(
        f"{name} is deleted.", "Bring it back", do(_restore, app, game_id, name, was_open)
    )


async def _restore(app: App, game_id: str, name: str, reopen: bool = False) -> None:
    await app.home.library.restore(game_id)
    now = await app.home.library.tell_apart(game_id)
    if reopen:
        await app.own_games.switch(game_id)
    app.loads.refresh()
    app.notices.say(f"{name} is back." if now == name else sentence(f"{name} is back, as {now}"))


def _set_aside(app: App, name: str, about: str) -> ft.Control:
    return card(text(about), row(Button("Export the raw data", do(export_raw, app, name))))


def _deleted(app: App, game: Card) -> ft.Control:
    erase = do(
        app.notices.warn,
        f"Erase {game.name} for good? That cannot be undone.",
        "Yes, erase",
        do(_erase, app, game),
    )
    buttons = [
        Button("Restore", do(_restore, app, game.id, game.name), name=f"Restore {game.name}"),
        Button("Erase for good", erase, name=f"Erase for good: {game.name}"),
    ]
    return card(text(game.name), note(game.progress), grid(buttons, 2))


async def _erase(app: App, game: Card) -> None:
    await app.home.library.erase(game.id)
    app.loads.refresh()
    app.notices.say(f"{game.name} is erased.")
