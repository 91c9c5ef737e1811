"""The rules reference: the rules as they now stand, with amendments marked."""

from functools import cache

from companion.rules.amendments import Kind, Rules, needs_words
from companion.rules.errors import NonsenseError
from companion.rules.odds import chance_to_roll
from companion.rules.reference import sections
from companion.rules.wording import inches, percent
from companion.ui.actions import do
from companion.ui.app import App
from companion.ui.buttons import Button, grid
from companion.ui.distances import measured
from companion.ui.rolling import rolling_for
from companion.ui.screens.effects.in_force import effect_lines
from companion.ui.theme import FADED
from companion.ui.widgets import Part, Screen, card, heading, note, notes, text


def rulebook(app: App) -> Screen:
    topics = (
        Button(name, do(app.go, f"/rules/topic/{n}"), name=f"Read: {name}")
        for n, name in enumerate(sections())
    )
    amended = effect_lines(app)
    return Screen(
        [
            note(
                "In our own words. A rule is the author's; a ruling is ours, where the author is silent."
            ),
            grid(topics, 2),
            heading("Amendments"),
            notes(amended) or note("None: this game's rules are as printed."),
        ],
        [grid([Button("Effects and house rules", do(app.go, "/rules/effects"))], 2)],
        title="Rules",
    )


def topic(app: App, number: str) -> Screen:
    names = {str(n): name for n, name in enumerate(sections())}
    if number not in names:
        raise NonsenseError("The rules have no such topic.")
    by, choice = rolling_for(app)
    table, amended = _table(names[number], app.game.rules(by))
    if names[number] == "Fighting":
        table = [measured(line, app.settings.unit) for line in table]
        amended = tuple(measured(line, app.settings.unit) for line in amended)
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


def _table(name: str, rules: Rules) -> tuple[list[str], tuple[str, ...]]:
    book = rules.book

    subjects = cache(rules.amended)

    def mark(subject: str, *kinds: Kind) -> str:
        return " (amended)" if subject in subjects(*kinds) else ""

    match name:
        case "Movement":
            rows = [
                f"{t.name}: {t.formula()}{mark(t.name, 'movement', 'troop')}" for t in book.troops
            ]
            return rows, rules.notes_on_roll("movement")
        case "Fighting":
            rows = [
                f"{w.name}: {inches(w.range)}, {w.dice_per_stand}D6 hitting on {needs_words(w.hits_on)}"
                + mark(w.name, "range", "hit", "dice", "weapon")
                for w in book.weapons
            ]
            return rows, rules.notes("range") + rules.notes_on_roll("hits")
        case "Saves and grades":
            rows = [
                f"{g.name}: {needs_words(g.needs)}, {percent(chance_to_roll(g.needs))}{mark(g.name, 'grade')}"
                for g in book.grades
            ]
            return rows, rules.notes_on_roll("saves")
        case "Arguments":
            amended = rules.notes("arguments", "words") + rules.notes_on_roll("arguments")
            return [f"Arguments per turn: {book.arguments_per_turn}"], amended
    return [], ()
