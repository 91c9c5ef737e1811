"""The judge's part of the battle screen: grading saves, or an argument."""

from dataclasses import replace

from companion.games.battle.arguments import GradeArgument
from companion.games.battle.combat import SaveHits
from companion.games.battle.state import Battle, Pending
from companion.games.state import Game
from companion.rules.amendments import Target
from companion.rules.wording import counted, listed
from companion.ui.actions import Action, do
from companion.ui.app import App
from companion.ui.attempts import grading_of
from companion.ui.buttons import Button, grid, options, row, switch
from companion.ui.fields import counted_to, counter
from companion.ui.form import Form
from companion.ui.rolling import grade_buttons, modifier, roll_options
from companion.ui.theme import FADED, SIGNAL
from companion.ui.widgets import Part, card, halves, heading, note, notes, text
from companion.ui.wizards import argument_wizard, save_wizard, typed_case

PRECEDENTS = 5


def hides_result(app: App, battle: Battle) -> bool:
    """An open wizard needs the room, and takes it from a result that was seen before it opened."""
    form = app.form(*grading_of(battle.pending)) if battle.pending else Form()
    return form.get("weighing", False) and form.get("seen", 0) == app.game.shown


def grading(app: App, battle: Battle, pending: Pending) -> tuple[list[Part], list[Part]]:
    """The body and the dock."""
    by, form = battle.current(pending.by), app.form(*grading_of(pending))
    judges = battle.judges_for(by.player)
    bench = app.form(f"judge of {pending.id}")  # for all of a volley, however it is split
    judge = bench.pick("judge", judges, judges[0] if judges else "")
    roll, rules = "saves" if pending.hits else "arguments", app.game.rules(by)
    weighing = form.get("weighing", False)
    wizard, suggested = (
        (save_wizard if pending.hits else argument_wizard)(form) if weighing else (None, "")
    )
    hits = counted_to(form, "hits", pending.hits, 1, pending.hits)

    def grade(name: str) -> Action:
        if pending.hits:
            return do(
                app.send_quietly,
                SaveHits(hits, name, judge, modifier(form)),
                after=do(form.clear),
            )
        return do(_grade_argument, app, form, name, judge)

    title = (
        f"{by.name}: {counted(pending.hits, 'hit')} to save"
        if pending.hits
        else f"The case for {by.name}"
    )
    beneath = [str(replace(p, by=battle.current(p.by))) for p in reversed(battle.stack[:-1])]
    weigh = do(form.fill, weighing=not weighing, seen=app.game.shown)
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
            grid(options(bench, "judge", {name: name for name in judges}, judge, "Graded by"), 4)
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
        row(switch("Weigh it with the wizard", weighing, weigh)),
        wizard,
    ]
    return body, [
        note(f"Grade {Pending(by, pending.hits)}:", SIGNAL),  # the card may be out of sight
        grade_buttons(rules, roll, modifier(form), grade, suggested),
        roll_options(app, form),
    ]


async def _grade_argument(app: App, form: Form, grade: str, judge: str) -> None:
    command = GradeArgument(grade, judge, typed_case(form), form.get("prompt", ""), modifier(form))
    await app.send_quietly(command, after=do(form.clear))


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
        for fought in game.battles[-PRECEDENTS:]
        for argument in fought.arguments[-PRECEDENTS:]
    ][: -most - 1 : -1]
    if by.unit and (grade := battle.unit(by.unit).last_save):
        earlier.insert(0, f"This unit's last saves: {grade}")
    return ["Graded earlier:", *earlier] if earlier else []
