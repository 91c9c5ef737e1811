"""The judge's part of the battle screen: grading saves, or an argument."""

from companion.games.battle.arguments import GradeArgument
from companion.games.battle.combat import SaveHits
from companion.games.battle.state import Battle, Pending
from companion.games.history import all_battles
from companion.games.state import Game
from companion.rules.amendments import Target
from companion.rules.wording import counted, listed
from companion.ui.actions import Action, do
from companion.ui.app import App
from companion.ui.buttons import Button, grid, options, row, switch
from companion.ui.fields import counted_to, counter
from companion.ui.form import Form
from companion.ui.rolling import grade_buttons, modifier, roll_options
from companion.ui.theme import FADED, SIGNAL
from companion.ui.widgets import Part, card, halves, heading, note, notes, text
from companion.ui.wizards import argument_wizard, save_wizard, typed_case

PRECEDENTS = 5


def _form(app: App, battle: Battle, pending: Pending) -> Form:
    """Each depth has its own, which outlasts interruptions."""
    return app.form(f"pending {len(battle.stack)} {pending.by.player} {pending.by.unit}")


def is_weighing(app: App, battle: Battle) -> bool:
    """The wizard is open, and needs the room."""
    return bool(battle.pending and _form(app, battle, battle.pending).get("weighing", False))


def grading(app: App, battle: Battle, pending: Pending) -> tuple[list[Part], list[Part]]:
    """The body and the dock."""
    by, form = battle.current(pending.by), _form(app, battle, pending)
    judges = battle.judges_for(by.player)
    judge = form.pick("judge", judges, judges[0] if judges else "")
    roll, rules = "saves" if pending.hits else "arguments", app.game.rules(by)
    weighing = is_weighing(app, battle)
    wizard, suggested = (
        (save_wizard if pending.hits else argument_wizard)(form) if weighing else (None, "")
    )
    hits = counted_to(form, "hits", pending.hits, 1, pending.hits)

    def grade(name: str) -> Action:
        if pending.hits:
            return do(
                app.send_quietly,
                SaveHits(hits, name, judge, modifier(form)),
                after=do(app.start_afresh, form),
            )
        return do(_grade_argument, app, form, name, judge)

    title = (
        f"{by.name}: {counted(pending.hits, 'hit')} to save"
        if pending.hits
        else f"The case for {by.name}"
    )
    beneath = [str(earlier) for earlier in reversed(battle.stack[:-1])]
    split = None
    if pending.hits:
        unargued = row(Button("Unargued", grade("")))
        split = halves(
            counter(form, "hits", "Hits to grade", pending.hits, 1, pending.hits),
            unargued,
            shares=(4, 3),
        )
    body: list[Part] = [
        card(
            heading(title, 18),
            text("; ".join(_tags(app.game, battle, by)), SIGNAL),
            note(f"Judged by {judge}." + (f" Then back to {listed(beneath)}." if beneath else "")),
            grid(options(form, "judge", {name: name for name in judges}, judge, "Graded by"), 4)
            if len(judges) > 1
            else None,
            notes(rules.notes_on_roll(roll)),
            notes(
                _precedents(app.game, battle, by, 1 if weighing or pending.hits else PRECEDENTS),
                FADED,
            ),
            marked=True,
        ),
        split,
        row(switch("Weigh it with the wizard", weighing, do(form.set, "weighing", not weighing))),
        wizard,
    ]
    return body, [
        note(f"Grade {Pending(by, pending.hits)}:", SIGNAL),  # the card may be out of sight
        grade_buttons(rules, roll, modifier(form), grade, suggested),
        roll_options(app, form),
    ]


async def _grade_argument(app: App, form: Form, grade: str, judge: str) -> None:
    command = GradeArgument(grade, judge, typed_case(form), form.get("prompt", ""), modifier(form))
    await app.send_quietly(command, after=do(app.start_afresh, form))


def _tags(game: Game, battle: Battle, by: Target) -> list[str]:
    """A unit's tags or, for a player, those of the player and all their units."""
    own = game.rules(by).tags
    lines = [", ".join(own)] if own else []
    for unit in () if by.unit else battle.units_of(by.player):
        if tags := [tag for tag in game.rules(battle.target_of(unit)).tags if tag not in own]:
            lines.append(f"{unit.name}: {', '.join(tags)}")
    return lines


def _precedents(game: Game, battle: Battle, by: Target, most: int) -> list[str]:
    earlier = [
        str(argument) if fought is battle else f"{argument} (battle {fought.number})"
        for fought in all_battles(game)[-PRECEDENTS:]
        for argument in fought.arguments[-PRECEDENTS:]
    ][: -most - 1 : -1]
    if by.unit and (grade := battle.unit(by.unit).last_save):
        earlier.insert(0, f"This unit's last saves: {grade}")
    return ["Graded earlier:", *earlier] if earlier else []
