"""A battle's players, units and options."""

from dataclasses import replace

from companion.games.battle.arguments import GiveBackArgument
from companion.games.battle.lifecycle import COLOURS
from companion.games.battle.roster import Leave, SetOptions, SetPlayer
from companion.games.battle.rosters import roster_of
from companion.games.battle.turns import SetOrder
from companion.games.core.flow import Hearing
from companion.games.core.names import folded
from companion.games.state.battle import Battle, Player
from companion.games.state.ids import moved_up
from companion.rules.reading import read_name
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.navigation import BACK
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, icon_button, row
from companion.ui.kit.choices import chip, chips, one_of
from companion.ui.kit.fields import text_field
from companion.ui.kit.lists import item, panel
from companion.ui.kit.symbols import Symbol, troop_symbol
from companion.ui.kit.widgets import Part, Screen, heading, note
from companion.ui.parts.rosters import keep
from companion.ui.parts.sides import unit_words
from companion.words.battle import OPTIONS
from companion.words.grammar import counted
from companion.words.inks import ink, player_inks


def manage(app: App) -> Screen:
    battle = app.game.the_battle

    def battle_option(key: str, label: str) -> Button:
        on = getattr(battle.options, key)
        return chip(
            label,
            on,
            do(
                app.sender.send_quietly,
                SetOptions(battle.go, replace(battle.options, **{key: not on})),
            ),
        )

    return Screen(
        [
            note("In order of play. Tap a player for their units."),
            panel(*(_seat(app, battle, seated) for seated in battle.players)),
            grid(
                [
                    Button("Add a player", do(app.nav.go, routes.PLAYER(routes.NEW))),
                    Button(
                        "Roll off for order", do(app.sender.send, SetOrder(app.game.the_battle.go))
                    ),
                ],
                2,
            ),
            heading("Options"),
            chips(*(battle_option(key, label) for key, label in OPTIONS.items())),
        ],
        title="Players and options",
    )


def _seat(app: App, battle: Battle, seated: Player) -> Part:
    stands = sum(unit.living for unit in battle.units_of(seated.id))
    about = f"{seated.side} side · {counted(stands, 'stand')}{'' if seated.present else ' · left the battle'}"
    order = moved_up(battle.playing, seated.id)
    earlier = do(_reorder, app, SetOrder(battle.go, order)) if order else None
    return item(
        Button(
            seated.name,
            do(app.nav.go, routes.PLAYER(seated.id)),
            about,
            ink=ink(player_inks(app.game, battle)[seated.id], dark=app.view.dark),
        ),
        icon_button(Symbol.UP, f"Move {seated.name} earlier", earlier),
    )


async def _reorder(app: App, order: SetOrder) -> None:
    """The list shows the new order, but not that the go has changed hands."""
    (reordered,) = order.decide(app.game, Hearing())
    same_go = reordered.apply(app.game).the_battle.active == app.game.the_battle.active
    await (app.sender.send_quietly if same_go else app.sender.send)(order)


def player(app: App, player_id: str) -> Screen:
    battle, form = app.game.the_battle, app.form().editing(but="side")
    taken = {folded(name) for p in battle.players for name in (p.name, p.side)}
    free = next((colour for colour in COLOURS if folded(colour) not in taken), "")
    old = Player("", free, free) if player_id == routes.NEW else battle.player(player_id)
    save = do(
        app.sender.submit,
        lambda: SetPlayer(
            battle.go, form.read("name", read_name), form.read("side", read_name), old.id
        ),
    )
    # A side of one that is named after its player follows the name, unless earlier battles know it.
    known = [p.side for fought in app.game.battles for p in fought.players if p is not old]
    follows = old.side == old.name and old.side not in known and not app.game.war
    body: list[Part] = [
        text_field(form, "name", "Name", old.name),
        text_field(form, "side", "Side", form.text("name") if follows or not old.id else old.side),
        one_of(form, "side", {side: side for side in battle.sides}, form.text("side"), "Take side"),
    ]
    if old.id:
        units = (
            item(
                Button(
                    u.name,
                    do(app.nav.go, routes.EDIT_UNIT(u.id)),
                    unit_words(app.game, u, app.settings.unit),
                    symbol=troop_symbol(u.troop),
                )
            )
            for u in battle.units_of(old.id)
        )
        roster = roster_of(battle, old)
        here = [
            Button(
                "Give back an argument",
                do(app.sender.send, GiveBackArgument(battle.go, old.id), routes.BATTLE()),
            ),
            Button("Leave the game", do(app.sender.send, Leave(battle.go, old.id), BACK)),
        ]
        body += [
            grid(here, 2) if old.present else None,
            heading("Units"),
            panel(*units),
            row(
                Button("Keep in My armies", do(keep, app, roster) if roster.units else None),
                Button("Add a unit", do(app.nav.go, routes.NEW_UNIT(old.id))),
            ),
        ]
    label = "Save" if old.id and old.present else "Join the game"
    return Screen(
        body,
        [row(Button(label, save, look="primary"))],
        title=old.name if old.id else "A new player",
    )
