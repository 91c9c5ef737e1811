"""Setting up a battle. Start works as it stands."""

from functools import partial

from companion.games.battle.lifecycle import COLOURS, PRESETS, StartBattle
from companion.games.battle.turns import SetOrder
from companion.games.core.names import folded, numbered, spelt_as
from companion.games.core.opening import begin, open_game
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.battle import MOST_PLAYERS, BattleOptions
from companion.games.state.rosters import Roster
from companion.rules.reading import LONGEST_NAME, read_name
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.reminders import welcome
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, row
from companion.ui.kit.choices import chip, chips, one_of
from companion.ui.kit.fields import counted_to, counter, text_field
from companion.ui.kit.form import Form
from companion.ui.kit.widgets import Part, Screen, halves, heading, note
from companion.ui.parts.kept_rules import rules_to_keep
from companion.ui.parts.rosters import from_draft, kept_armies, roster_words, seat
from companion.words.battle import OPTIONS, battle_name
from companion.words.grammar import listed

ROLL_OFF = "roll_off"


def new_battle(app: App) -> Screen:
    form, game = app.form(), app.game
    preset, more = form.get("preset", "Brigade"), form.get("more", False)
    chosen: tuple[str, ...] = form.get("options", ())
    if app.role.is_live and game.battle:
        raise ImpossibleError(Why.END_BATTLE_FIRST)
    if app.role.is_live and game.kind == "quick":
        raise ImpossibleError(Why.AT_A_TABLE)
    can_join = game.kind != "quick" and game.battle is None
    joins = app.role.is_live or (
        can_join and form.get("joins", bool(game.war) or len(game.fought) > 1)
    )

    keeping, kept = (None, []) if joins else rules_to_keep(app, form)

    # At a live table, a phone keeps its seat if its player keeps their name.
    last = game.fought[-1].playing if app.role.is_live and game.fought and not game.war else ()
    count = counted_to(form, "players", max(2, len(last)), 2, MOST_PLAYERS)
    names = [player.name for player in last]
    names += [colour for colour in COLOURS if folded(colour) not in map(folded, names)]
    seats: list[Part] = []
    saved, rosters = (
        kept_armies(app),
        [from_draft(form.get(f"army {n}", ())) for n in range(1, count + 1)],
    )
    for n in range(1, count + 1):
        name = text_field(form, f"name {n}", f"Player {n}", names[n - 1])
        seats.append(
            halves(
                name, text_field(form, f"side {n}", f"Side of player {n}", form.text(f"name {n}"))
            )
        )
        seats.append(_army_choice(form, n, rosters[n - 1], saved))

    async def start(*, sure: bool = False) -> None:
        players = tuple(
            (form.read(f"name {n}", read_name), form.read(f"side {n}", read_name))
            for n in range(1, count + 1)
        )
        command = StartBattle(
            players,
            preset,
            BattleOptions(**{key: key in chosen for key in OPTIONS}),
            tuple(rosters),
        )
        staying = {folded(name) for name, _ in players}
        unseated = [
            p.name for p in last if p.id in app.role.taken and folded(p.name) not in staying
        ]
        if unseated and not sure:
            warning = (
                f"With these names, whoever plays {listed(unseated, 'or')} must pick a seat again."
            )
            app.notices.warn(warning, "Yes, start", do(partial(start, sure=True)))
            return
        if joins:
            app.notices.say("")
            then = do(app.taps.later, do(_roll_off, app)) if ROLL_OFF in chosen else None
            await app.sender.send_quietly(command, routes.BATTLE(), then)
        else:
            typed = [side for _, side in players]
            sides = list(dict.fromkeys(spelt_as(side, typed[:n]) for n, side in enumerate(typed)))
            title = (listed(sides) if len(sides) > 2 else " against ".join(sides))[
                : LONGEST_NAME - 4
            ]
            title = numbered(title, await app.home.library.names_taken())
            if await app.own_games.adopt(begin(open_game(title, "battles"), *kept, command)):
                app.nav.leave_for(routes.BATTLE())
                await welcome(app)
                if ROLL_OFF in chosen:
                    await _roll_off(app)
        form.clear()

    def battle_option(key: str, label: str) -> Button:
        return chip(label, key in chosen, do(form.toggle, "options", key))

    extras = {ROLL_OFF: "Roll off for order", **{k: v for k, v in OPTIONS.items() if k != "umpire"}}
    units = ", ".join(f"{name} {stands}" for name, (_, stands) in PRESETS[preset].items())
    return Screen(
        [
            one_of(form, "joins", {True: f"In {game.name}", False: "As a new game"}, joins)
            if can_join and not app.role.is_live
            else None,
            note(f"{battle_name(game.battle)} stays as it is, under Games." if game.battle else ""),
            keeping,
            chips(
                counter(form, "players", "Players", max(2, len(last)), 2, MOST_PLAYERS),
                battle_option("umpire", OPTIONS["umpire"]),
            ),
            *seats,
            row(
                Button(
                    "Paste a list", do(app.nav.go, routes.PASTE_LIST()), "of one army or of several"
                )
            ),
            heading("Any other player's force" if any(rosters) else "Each player's force"),
            one_of(form, "preset", {name: name for name in PRESETS}, preset),
            note(
                f"Stands: {units}. Edit them at any time."
                if units
                else "The app keeps the turns and the rules, and you count the stands."
            ),
            chips(chip("More options", more, do(form.set, "more", not more))),
            chips(*(battle_option(key, label) for key, label in extras.items())) if more else None,
        ],
        [row(Button("Start", do(start) if app.home.may(StartBattle()) else None, look="primary"))],
        title="A new battle",
    )


async def _roll_off(app: App) -> None:
    await app.sender.send(SetOrder(app.game.the_battle.go))


def _army_choice(form: Form, number: int, chosen: Roster | None, saved: list[Roster]) -> Part:
    def choice(roster: Roster) -> Button:
        on = roster == chosen
        label = f"{roster.name or 'The list'}: {roster_words(roster)}" if on else roster.name
        action = do(form.forget, f"army {number}") if on else do(seat, form, number, roster)
        return chip(label, on, action, f"Army of player {number}: {label}")

    offered = [chosen, *saved] if chosen and chosen not in saved else saved
    return chips(*map(choice, offered)) if offered else None
