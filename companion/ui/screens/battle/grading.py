"""The judge's part of the battle screen: grading saves, or an argument."""

from companion.games.battle.arguments import GradeArgument
from companion.games.battle.combat import SaveHits
from companion.games.state.battle import ArgumentToGrade, Battle, HitsToSave, Pending
from companion.games.state.game import Game
from companion.rules.amendments import Target
from companion.ui.app.app import App
from companion.ui.app.attempts import grading_of
from companion.ui.kit.actions import Action, do
from companion.ui.kit.buttons import Button, grid, options, row, switch
from companion.ui.kit.fields import counted_to, counter
from companion.ui.kit.form import Form
from companion.ui.kit.theme import FADED, SIGNAL
from companion.ui.kit.widgets import Part, card, halves, heading, note, notes, text
from companion.ui.parts.rolling import grade_buttons, modifier, roll_options
from companion.ui.parts.wizards import argument_wizard, save_wizard, typed_reasoning
from companion.words.battle import argument_words, pending_words
from companion.words.effects import amendment_lines
from companion.words.grammar import counted, listed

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
    waiting = pending.hits if isinstance(pending, HitsToSave) else 0
    roll, rules = "saves" if waiting else "arguments", app.game.rules(by)
    weighing = form.get("weighing", False)
    wizard, suggested = (
        (save_wizard if waiting else argument_wizard)(form) if weighing else (None, "")
    )
    hits = counted_to(form, "hits", waiting, 1, waiting)

    def grade(name: str) -> Action:
        if isinstance(pending, HitsToSave):
            return do(
                app.sender.send_quietly,
                SaveHits(pending, hits, name, judge, modifier(form)),
                after=do(form.clear),
            )
        return do(_grade_argument, app, form, pending, name, judge)

    title = (
        f"{by.name}: {counted(waiting, 'hit')} to save" if waiting else f"The case for {by.name}"
    )
    beneath = [pending_words(battle, p) for p in reversed(battle.stack[:-1])]
    weigh = do(form.fill, weighing=not weighing, seen=app.game.shown)
    split = None
    if waiting:
        unargued = row(Button("Unargued", grade("")))
        split = halves(
            counter(form, "hits", "Hits to grade", waiting, 1, waiting),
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
            notes(amendment_lines(rules.bearing_on(roll))),
            notes(
                _precedents(app.game, battle, by, 1 if weighing or waiting else PRECEDENTS),
                FADED,
            ),
            marked=True,
        ),
        split,
        row(switch("Weigh it with the wizard", weighing, weigh)),
        wizard,
    ]
    return body, [
        note(f"Grade {pending_words(battle, pending)}:", SIGNAL),  # the card may be out of sight
        grade_buttons(rules, roll, modifier(form), grade, suggested),
        roll_options(app, form),
    ]


async def _grade_argument(
    app: App, form: Form, pending: ArgumentToGrade, grade: str, judge: str
) -> None:
    command = GradeArgument(
        pending, grade, judge, typed_reasoning(form), form.get("prompt", ""), modifier(form)
    )
    await app.sender.send_quietly(command, after=do(form.clear))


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
        argument_words(argument) + ("" if fought is battle else f" (battle {fought.number})")
        for fought in game.battles[-PRECEDENTS:]
        for argument in fought.arguments[-PRECEDENTS:]
    ][: -most - 1 : -1]
    if by.unit and (grade := battle.unit(by.unit).last_save):
        earlier.insert(0, f"This unit's last saves: {grade}")
    return ["Graded earlier:", *earlier] if earlier else []
