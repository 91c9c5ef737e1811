"""The Judge tab: the strength of an argument, and the umpire's assessment of a proposal."""

import math
from functools import partial

from companion.games.loose.judging import AssessProposal, JudgeArgument
from companion.rules.amendments import Target
from companion.rules.methods import FAULTY_REASONS, METHODS, Finding
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.attempts import LOOSE_ARGUMENT
from companion.ui.kit.actions import Action, do
from companion.ui.kit.choices import one_of
from companion.ui.kit.form import Form
from companion.ui.kit.widgets import Screen, note, notes
from companion.ui.parts.methods import method_keys
from companion.ui.parts.results import around_tray
from companion.ui.parts.rolling import (
    battle_waits,
    grade_keys,
    modes,
    modifier,
    roll_form,
    roll_options,
    rolling_for,
)
from companion.ui.parts.wizards import argument_wizard, typed_reasoning, umpire_wizard
from companion.words.effects import amendment_lines

MODES = {"Argument": routes.JUDGE(), "Umpire": routes.UMPIRE(), "More ways": routes.MORE_METHODS()}
# The other two have a wizard each, and so a screen each.
MORE = [name for name in METHODS if name not in (FAULTY_REASONS, "strength")]


def argument(app: App) -> Screen:
    form = roll_form(app, LOOSE_ARGUMENT)
    by, choice = rolling_for(app)
    rules = app.game.rules(by)
    wizard, suggested = argument_wizard(app.nav.go, form)
    extras = [
        battle_waits(app, for_saves=False),
        choice,
        notes(amendment_lines(rules.bearing_on("arguments"))),
    ]
    keys = grade_keys(
        rules, "arguments", modifier(form), lambda grade: do(_judge, app, grade, by), suggested
    )
    screen = Screen(
        [*extras, *wizard],
        [roll_options(app, form), keys],
        top=[modes(app.nav.go, "Argument", MODES)],
    )
    opened = form.get("typing", False) or form.get("browsing", False) or any(extras)
    invitation = "How strong is the case?", "The judge's tap on a grade rolls the die."
    return around_tray(
        app, screen, app.game.latest("argument"), invitation, math.inf if opened else 505
    )


async def _judge(app: App, grade: str, by: Target) -> None:
    form = app.form(LOOSE_ARGUMENT)
    await app.sender.send(
        JudgeArgument(grade, typed_reasoning(form), modifier(form), by), after=do(form.clear)
    )


def umpire(app: App) -> Screen:
    form = roll_form(app, "umpire")
    wizard, verdict = umpire_wizard(app.nav.go, form)
    assess = partial(_assess, app, form)
    screen = Screen(
        wizard,
        method_keys(app, form, FAULTY_REASONS, assess, suggested=verdict),
        top=[modes(app.nav.go, "Umpire", MODES)],
    )
    invitation = "Is the proposal sound?", "For The Balkan League. Tap the umpire's verdict."
    return around_tray(app, screen, app.game.latest("proposal"), invitation, 505)


def more_methods(app: App) -> Screen:
    form, choice = roll_form(app, "more methods"), app.form("paper method")
    name = choice.pick("method", MORE, MORE[0])
    method, titles = METHODS[name], {each: METHODS[each].title for each in MORE}
    screen = Screen(
        [
            one_of(choice, "method", titles, name, "Judge by"),
            note(f"{method.rule} After {method.after}."),
        ],
        method_keys(app, form, name, partial(_assess, app, form)),
        top=[modes(app.nav.go, "More ways", MODES)],
    )
    invitation = "How likely is it?", "For any matrix game. The key shows the chance."
    return around_tray(app, screen, app.game.latest("proposal"), invitation, 440)


def _assess(app: App, form: Form, finding: Finding) -> Action:
    return do(app.sender.send, AssessProposal(finding), after=do(form.clear))
