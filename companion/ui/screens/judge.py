"""The Judge tab: the strength of an argument, and the umpire's assessment of a proposal."""

from companion.games.loose.judging import AssessProposal, JudgeArgument
from companion.rules.amendments import Target
from companion.rules.verdicts import Finding, verdict_for
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.attempts import LOOSE_ARGUMENT, REASONS
from companion.ui.kit.actions import Action, do
from companion.ui.kit.buttons import Button, grid, row, switch
from companion.ui.kit.widgets import Screen, note, notes
from companion.ui.parts.rolling import (
    battle_waits,
    grade_buttons,
    modes,
    modifier,
    result_card,
    roll_options,
    rolling_for,
    verdict_buttons,
)
from companion.ui.parts.wizards import argument_wizard, ridiculous_switch, typed_reasoning
from companion.words.effects import amendment_lines

MODES = {"Argument": routes.JUDGE(), "Umpire": routes.UMPIRE()}


def argument(app: App) -> Screen:
    form = app.form(LOOSE_ARGUMENT)
    by, choice = rolling_for(app)
    rules = app.game.rules(by)
    wizard, suggested = argument_wizard(form)
    return Screen(
        [
            modes(app, "Argument", MODES),
            battle_waits(app, for_saves=False),
            result_card(app, app.game.latest("argument"), size=22),
            choice,
            notes(amendment_lines(rules.bearing_on("arguments"))),
        ],
        [
            note(f"The wizard suggests {suggested}. The judge's tap rolls the die."),
            grade_buttons(
                rules,
                "arguments",
                modifier(form),
                lambda grade: do(_judge, app, grade, by),
                suggested,
            ),
            roll_options(app, form),
        ],
        aids=[wizard],
    )


async def _judge(app: App, grade: str, by: Target) -> None:
    form = app.form(LOOSE_ARGUMENT)
    await app.sender.send(
        JudgeArgument(grade, typed_reasoning(form), modifier(form), by), after=do(form.clear)
    )


def umpire(app: App) -> Screen:
    form = app.form("umpire")
    faulty: tuple[str, ...] = form.get("faulty", ())
    verdict = verdict_for(len(faulty), ridiculous=form.get("ridiculous", False))

    def assess(finding: Finding) -> Action:
        return do(app.sender.send, AssessProposal(finding), after=do(form.clear))

    reasons = (
        switch(key, key in faulty, do(form.toggle, "faulty", key), name=f"{key} is faulty")
        for key in REASONS
    )
    hint = "For The Balkan League. Tap the verdict below, or work it out here."
    return Screen(
        [
            modes(app, "Umpire", MODES),
            result_card(app, app.game.latest("proposal"), "Is the proposal sound?", hint, size=22),
            row(ridiculous_switch(form)),
            note("Which reasons are faulty or missing?"),
            grid(reasons, 3),
            note(verdict.rule),
            row(Button("Assess it so", assess(Finding(verdict, modifier(form))), look="main")),
        ],
        [verdict_buttons(modifier(form), assess, verdict), roll_options(app, form)],
    )
