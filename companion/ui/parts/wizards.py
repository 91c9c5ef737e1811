"""The two wizards. Each suggests a grade, and the judge's tap decides."""

import flet as ft

from companion.games.state.argued import Reasoning
from companion.rules.grades import SAVE_FACTORS, suggest_grade
from companion.rules.prompts import PROMPTS, Prompt
from companion.rules.reading import read_words
from companion.ui.app.attempts import REASONS
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, icon_button, row, stack, switch
from companion.ui.kit.fields import text_field
from companion.ui.kit.form import Form
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.theme import SLAB
from companion.ui.kit.widgets import Part, beside, note

_REASON_WORDS = {1: "is telling", 0: "is fair", -1: "is faulty"}
_FACTOR_WORDS = {1: "helps", 0: "is neutral", -1: "hurts"}


def _marks(form: Form, key: str, good: str, bad: str) -> list[Button]:
    """Tapping the chosen mark again takes it off."""
    mark = form.get(f"{key} mark", 0)
    return [
        icon_button(
            symbol,
            f"{word}: {key}",
            do(form.set, f"{key} mark", 0 if mark == value else value),
            "chosen" if mark == value else "plain",
        )
        for symbol, word, value in ((Symbol.TICK, good, 1), (Symbol.CROSS, bad, -1))
    ]


def _marked(form: Form, key: str, words: dict[int, str]) -> ft.Control:
    said = ft.Text(f"{key} {words[form.get(f'{key} mark', 0)]}", font_family=SLAB)
    return ft.Container(said, padding=ft.Padding(0, 14, 0, 0))


def _suggestion(form: Form, keys: tuple[str, ...]) -> str:
    return suggest_grade(
        (form.get(f"{key} mark", 0) for key in keys), ridiculous=form.get("ridiculous", False)
    )


def save_wizard(form: Form) -> tuple[ft.Control, str]:
    rows = (
        beside(_marked(form, factor, _FACTOR_WORDS), *_marks(form, factor, "Helps", "Hurts"))
        for factor in SAVE_FACTORS
    )
    return stack([note("Tick what helps the stand, and cross what hurts it."), *rows]), _suggestion(
        form, SAVE_FACTORS
    )


def argument_wizard(form: Form) -> tuple[ft.Control, str]:
    browsing = form.get("browsing", False)
    # Most arguments are spoken, and text fields are the slowest things to draw.
    typing = form.get("typing", False)
    ways = [switch("Suggested events", browsing, do(form.set, "browsing", not browsing))]
    if not typing:
        ways.append(Button("Type it in", do(form.set, "typing", True)))

    def reason(key: str) -> ft.Control:
        said = text_field(form, key, key) if typing else _marked(form, key, _REASON_WORDS)
        return beside(said, *_marks(form, key, "Telling", "Faulty"))

    parts: list[Part] = [
        grid(ways, 2),
        grid((Button(p.name, do(_take_prompt, form, p)) for p in PROMPTS), 2) if browsing else None,
        text_field(form, "action", "Action") if typing else None,
        text_field(form, "result", "Result") if typing else None,
        note("Tick a telling reason and cross a faulty one."),
        *map(reason, REASONS),
        row(ridiculous_switch(form)),
    ]
    return stack(parts, 8), _suggestion(form, REASONS)


def ridiculous_switch(form: Form) -> Button:
    ridiculous = form.get("ridiculous", False)
    return switch(
        "The action or result is ridiculous", ridiculous, do(form.set, "ridiculous", not ridiculous)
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
