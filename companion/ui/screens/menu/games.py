"""The games on this phone: switching, renaming, deleting and restoring."""

from functools import partial

import flet as ft

from companion.games.ids import look_up
from companion.games.names import check_unused
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_name
from companion.rules.wording import sentence
from companion.store.card import Card
from companion.store.naming import names_taken, rename_game, tell_apart
from companion.store.rescue import set_aside
from companion.store.settings import QUICK
from companion.ui.actions import do
from companion.ui.app import BACK, App
from companion.ui.buttons import Button, grid, icon_button, item, row
from companion.ui.fields import text_field
from companion.ui.form import Form
from companion.ui.reminders import welcome
from companion.ui.screens.menu.backup import export_raw
from companion.ui.symbols import Symbol
from companion.ui.theme import Look
from companion.ui.widgets import Part, Screen, card, heading, note, text

SYMBOLS = {"quick": Symbol.DICE, "battles": Symbol.BATTLE, "war": Symbol.CAMPAIGN}
HOMES = {"quick": "/dice", "battles": "/battle", "war": "/campaign"}


def games(app: App) -> Screen:
    listing = app.readings.get("listing", app.library.listing)
    parts: list[Part] = []
    if listing:
        parts = [game_item(app, game, editable=game.id != QUICK) for game in listing.games]
        if listing.deleted:
            parts += [heading("Deleted"), *(_deleted(app, game) for game in listing.deleted)]
        damaged = [
            (name, f"A game cannot be opened. {fault}") for name, fault in listing.unreadable
        ]
        damaged += [
            (aside.id, str(aside))
            for aside in app.readings.get("aside", partial(set_aside, app.library.shelf)) or []
        ]
        if damaged:
            parts += [heading("Set aside"), *(_set_aside(app, *each) for each in damaged)]
    new = [
        Button("New battle", do(app.go, "/battle/new")),
        Button("New campaign", do(app.go, "/campaign/new")),
    ]
    return Screen(parts, [grid(new, 2)], title="Games")


def game_item(app: App, game: Card, *, editable: bool = False) -> ft.Control:
    look: Look = "chosen" if game.id == app.library.journal.id else "plain"
    name = f"Open {game.name}, {game.progress}"
    button = Button(game.name, do(_open, app, game), game.progress, look, SYMBOLS[game.kind], name)
    edit = icon_button(
        Symbol.EDIT, f"Rename or delete {game.name}", do(app.go, f"/games/rename/{game.id}")
    )
    return item(button, edit) if editable else item(button)


async def _open(app: App, game: Card) -> None:
    await app.library.switch(game.id)
    app.leave_for(HOMES[game.kind])
    await welcome(app)


async def unused_name(app: App, form: Form, game_id: str = "") -> str:
    taken = await names_taken(app.library, but=game_id)
    return form.read("name", lambda typed: check_unused(read_name(typed), taken, "a game"))


def rename(app: App, game_id: str = "") -> Screen:
    """By default the current game. Another is changed without being opened."""
    game_id = game_id or app.library.journal.id
    if game_id == QUICK:
        return Screen([text("Quick play is always there, under that name.")], title="Quick play")
    name = app.game.name
    if game_id != app.library.journal.id:
        listing = app.readings.get("listing", app.library.listing)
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
        [row(Button("Save", save, look="main"))],
        title="Rename or delete",
    )


async def _rename(app: App, form: Form, game_id: str) -> None:
    told = await rename_game(app.library, game_id, await unused_name(app, form, game_id))
    form.clear()
    app.device("stored")
    app.leave_for(BACK)
    app.say(told or "Nothing has changed.")


async def _delete(app: App, game_id: str, name: str) -> None:
    was_open = game_id == app.library.journal.id
    await app.library.delete(game_id)
    app.device("stored")
    app.leave_for("/games")
    app.say(f"{name} is deleted.", "Bring it back", do(_restore, app, game_id, name, was_open))


async def _restore(app: App, game_id: str, name: str, reopen: bool = False) -> None:
    await app.library.restore(game_id)
    now = await tell_apart(app.library, game_id)
    if reopen:
        await app.library.switch(game_id)
    app.readings.refresh()
    app.say(f"{name} is back." if now == name else sentence(f"{name} is back, as {now}"))


def _set_aside(app: App, name: str, about: str) -> ft.Control:
    return card(text(about), row(Button("Export the raw data", do(export_raw, app, name))))


def _deleted(app: App, game: Card) -> ft.Control:
    erase = do(
        app.warn,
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
    await app.library.erase(game.id)
    app.readings.refresh()
    app.say(f"{game.name} is erased.")
