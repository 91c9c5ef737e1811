"""The rules reference: the rules as they now stand, with amendments marked."""

from functools import cache
from typing import Any

from companion.rules.amendments import Amendment, Rules
from companion.rules.changes import (
    ArgumentsPerTurn,
    Change,
    GradeTarget,
    HitNumber,
    InWords,
    Movement,
    NewTroop,
    NewWeapon,
    Range,
    Shots,
    subject_of,
)
from companion.rules.errors import NonsenseError
from companion.rules.odds import chance_to_roll
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid
from companion.ui.kit.lists import rows
from companion.ui.kit.theme import FADED
from companion.ui.kit.widgets import Part, Screen, card, heading, note, notes, text
from companion.ui.parts.rolling import rolling_for
from companion.words.distances import Measure, measured
from companion.words.effects import amendment_lines, effect_lines, needs_words
from companion.words.grammar import percent
from companion.words.reference import sections


def rulebook(app: App) -> Screen:
    topics = (
        Button(name, do(app.nav.go, routes.TOPIC(n)), name=f"Read: {name}")
        for n, name in enumerate(sections())
    )
    amended = effect_lines(app.game, app.settings.unit)
    return Screen(
        [
            note(
                "In our own words. A rule is the author's; a ruling is ours, where the author is silent."
            ),
            rows(*topics),
            heading("Amendments"),
            notes(amended) or note("None: this game's rules are as printed."),
        ],
        [grid([Button("Effects and house rules", do(app.nav.go, routes.IN_FORCE()))], 2)],
        title="Rules",
    )


def topic(app: App, number: str) -> Screen:
    names = {str(n): name for n, name in enumerate(sections())}
    if number not in names:
        raise NonsenseError("The rules have no such topic.")
    by, choice = rolling_for(app)
    table, amendments = _table(names[number], app.game.rules(by), app.settings.unit)
    amended = amendment_lines(amendments, app.settings.unit)
    lines: list[Part] = [
        text(f"Rule. {words}") if whose == "Rule" else text(f"Our ruling. {words}", FADED)
        for whose, words in sections()[names[number]]
    ]
    shown = (
        [choice, card(text("\n".join(table)), notes(f"Amended: {line}" for line in amended))]
        if table
        else []
    )
    return Screen([*shown, *lines], title=names[number])


def _table(name: str, rules: Rules, measure: Measure) -> tuple[list[str], tuple[Amendment, ...]]:
    book = rules.book

    @cache
    def subjects(*kinds: type[Change]) -> set[str]:
        return {subject_of(amendment.effect.change) for amendment in rules.changing(*kinds)}

    def mark(subject: str, *kinds: Any) -> str:
        return " (amended)" if subject in subjects(*kinds) else ""

    match name:
        case "Movement":
            rows = [
                f"{t.name}: {t.formula()}{mark(t.name, Movement, NewTroop)}" for t in book.troops
            ]
            return rows, rules.bearing_on("movement")
        case "Fighting":
            rows = [
                f"{w.name}: {measured(w.range, measure)}, {w.dice_per_stand}D6 hitting on {needs_words(w.hits_on)}"
                + mark(w.name, Range, HitNumber, Shots, NewWeapon)
                for w in book.weapons
            ]
            return rows, rules.changing(Range) + rules.bearing_on("hits")
        case "Saves and grades":
            rows = [
                f"{g.name}: {needs_words(g.needs)}, {percent(chance_to_roll(g.needs))}{mark(g.name, GradeTarget)}"
                for g in book.grades
            ]
            return rows, rules.bearing_on("saves")
        case "Arguments":
            amended = rules.changing(ArgumentsPerTurn, InWords) + rules.bearing_on("arguments")
            return [f"Arguments per turn: {book.arguments_per_turn}"], amended
    return [], ()
