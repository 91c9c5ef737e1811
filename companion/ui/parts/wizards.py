"""The wizards. Each suggests a grade or a verdict, and the judge's tap decides."""

from collections.abc import Callable

import flet as ft

from companion.games.state.argued import Reasoning
from companion.rules.amendments import Rules
from companion.rules.grades import SAVE_FACTORS, suggest_grade
from companion.rules.odds import expected_successes
from companion.rules.prompts import PROMPTS, Prompt
from companion.rules.reading import read_words
from companion.rules.verdicts import Verdict, verdict_for
from companion.ui.app.attempts import REASONS
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, stack
from companion.ui.kit.choices import chip, chips, option, weighing
from companion.ui.kit.fields import text_field
from companion.ui.kit.form import Form
from companion.ui.kit.theme import CARD
from companion.ui.kit.widgets import Part, beside, note, text
from companion.ui.parts.rolling import rule_link
from companion.words.grammar import counted, listed, sentences

_FACTOR = {-1: "Hurts", 0: "Neither", 1: "Helps"}
_REASON = {-1: "Faulty", 0: "Fair", 1: "Telling"}
_NUMBERS = ("None", "One", "Two", "Three", "Four", "Five", "Six")


def _marks(form: Form, keys: tuple[str, ...]) -> list[int]:
    return [form.get(f"{key} mark", 0) for key in keys]


def _sheet(*lines: Part) -> ft.Control:
    return ft.Container(
        stack(lines, 0), bgcolor=CARD, border_radius=12, padding=ft.Padding(12, 2, 3, 2)
    )


def _how_many(marks: list[int], mark: int, one: str, many: str) -> str:
    count = marks.count(mark)
    return f"{_NUMBERS[count]} {many if count > 1 else one}" if count else ""


def _suggestion(
    go: Callable[[str], None], reasons: list[str], grade: str, topic: str, more: str = ""
) -> Part:
    why = listed(filter(None, reasons)).capitalize()
    said = text(f"The wizard suggests {grade}.")
    return beside(stack([said, note(sentences(why, more))], 0), rule_link(go, topic))


def save_wizard(
    go: Callable[[str], None], form: Form, expected: Callable[[str], str]
) -> tuple[list[Part], str]:
    marks = _marks(form, SAVE_FACTORS)
    grade = suggest_grade(marks)
    reasons = [_how_many(marks, 1, "helps", "help"), _how_many(marks, -1, "hurts", "hurt")]
    sheet = _sheet(*(weighing(form, factor, factor, _FACTOR) for factor in SAVE_FACTORS))
    return [sheet, _suggestion(go, reasons, grade, "Saves and grades", expected(grade))], grade


def expected_losses(rules: Rules, hits: int, plus: int, grade: str) -> str:
    lost = hits - expected_successes(hits, rules.grade_needs(grade, "saves", plus))
    return f"Expect to lose {counted(round(float(lost), 1), 'stand')}."


def argument_wizard(go: Callable[[str], None], form: Form) -> tuple[list[Part], str]:
    # Most arguments are spoken, and text fields are the slowest things to draw.
    typing, ridiculous = form.get("typing", False), form.get("ridiculous", False)
    marks = _marks(form, REASONS)
    grade = suggest_grade(marks, ridiculous=ridiculous)
    reasons = [
        _how_many(marks, 1, "is telling", "are telling"),
        _how_many(marks, -1, "is faulty", "are faulty"),
    ]
    lines: list[Part] = []
    if typing:
        lines += [text_field(form, "action", "Action"), text_field(form, "result", "Result")]
    for key in REASONS:
        lines += [
            text_field(form, key, key) if typing else None,
            weighing(form, key, "" if typing else key, _REASON),
        ]
    ways = [_ridiculous(form), option(form, "browsing", "Suggested events")]
    in_words = chip("In your own words", False, do(form.set, "typing", True))
    prompts = (Button(prompt.name, do(_take_prompt, form, prompt)) for prompt in PROMPTS)
    return [
        stack(lines) if typing else _sheet(*lines),
        chips(*ways, None if typing else in_words),
        grid(prompts, 2) if form.get("browsing", False) else None,
        _suggestion(go, ["it is ridiculous"] if ridiculous else reasons, grade, "Arguments"),
    ], grade


def umpire_wizard(go: Callable[[str], None], form: Form) -> tuple[list[Part], Verdict]:
    verdict = verdict_for(_marks(form, REASONS).count(-1), ridiculous=form.get("ridiculous", False))
    return [
        _sheet(*(weighing(form, key, key, {-1: "Faulty", 0: "Sound"}) for key in REASONS)),
        chips(_ridiculous(form), rule_link(go, "Proposals in a war")),
        text(verdict.rule),
    ], verdict


def _ridiculous(form: Form) -> Button:
    return option(form, "ridiculous", "Ridiculous")._replace(
        name="The action or result is ridiculous"
    )


def _take_prompt(form: Form, prompt: Prompt) -> None:
    form.fill(
        prompt=prompt.name, action=prompt.action, result=prompt.result, browsing=False, typing=True
    )


def typed_reasoning(form: Form) -> Reasoning:
    action, result, *reasons = (
        form.read(key, read_words) for key in ("action", "result", *REASONS)
    )
    return Reasoning(action, result, tuple(reasons))
