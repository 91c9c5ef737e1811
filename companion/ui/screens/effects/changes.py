"""The fields for each kind of change. Each starts one step better than the rule as it stands."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from companion.rules.changes import (
    ALL_ROLLS,
    MOST_ARGUMENTS,
    ROLLS,
    WEAPON_KINDS,
    Change,
    Kind,
    change_from,
)
from companion.rules.dice import MOST_MODIFIER
from companion.rules.prompts import TAGS
from companion.rules.reading import PER_INCH, figure, read_distance, read_name, read_words
from companion.rules.rulebook import LONGEST, MOST_DICE, Rulebook, Troop
from companion.ui.app.app import App
from companion.ui.kit.choices import chips, one_of
from companion.ui.kit.fields import counted_to, counter, text_field
from companion.ui.kit.form import Form
from companion.ui.kit.widgets import Part
from companion.words.distances import Measure

# Each kind, with the subject that its form opens on.
CHANGES: dict[Kind, str] = {
    "range": "Rifles", "hit": "Rifles", "dice": "Machine guns", "movement": "Infantry",
    "grade": "Average", "arguments": "", "troop": "", "weapon": "", "words": "",
}  # fmt: skip


class _Fields:
    def __init__(self, form: Form) -> None:
        self.form = form
        self.parts: list[Part] = []

    def choice(self, names: Iterable[str], usual: str) -> str:
        labels = {name: name[0].upper() + name[1:] for name in names}
        chosen = self.form.pick("subject", list(labels), usual)
        self.parts.append(one_of(self.form, "subject", labels, chosen))
        return chosen

    def number(self, label: str, subject: str, usual: int, least: int, most: int) -> int:
        key = f"{label} {subject}"
        self.parts.append(
            chips(counter(self.form, key, label, usual, least, most, signed=least < 0))
        )
        return counted_to(self.form, key, usual, least, most)

    def movement(self, subject: str, usual: Troop) -> tuple[int, int]:
        dice = self.number("D6 rolled", subject, usual.dice, 0, MOST_DICE)
        plus = self.number("Inches added", subject, usual.plus, -MOST_MODIFIER, MOST_MODIFIER)
        return dice, plus

    def reach(self, subject: str, usual: float, unit: Measure) -> Callable[[], float]:
        key = f"range {subject} {unit}"  # or a bare number would change with the setting
        shown = figure(Fraction(usual) * PER_INCH[unit]).replace(",", "")
        self.parts.append(
            text_field(self.form, key, f"New range ({unit})", shown, keyboard="measure")
        )
        return lambda: float(self.form.read(key, lambda typed: read_distance(typed, unit)))

    def words(self, label: str, usual: str, reader: Callable[[str], str]) -> Callable[[], str]:
        self.parts.append(text_field(self.form, "subject", label, usual))
        return lambda: self.form.read("subject", reader)


def change_fields(
    app: App, form: Form, kind: Kind, usual: str, book: Rulebook
) -> tuple[list[Part], Callable[[], Change]]:
    fields = _Fields(form)
    return fields.parts, _change(fields, kind, usual, book, app.settings.unit)


def _change(
    fields: _Fields, kind: Kind, usual: str, book: Rulebook, unit: Measure
) -> Callable[[], Change]:
    subject, plus = "", 0
    if kind in WEAPON_KINDS:
        subject = fields.choice((weapon.name for weapon in book.weapons), usual)
    match kind:
        case "range":
            reach = fields.reach(subject, min(LONGEST, book.weapon(subject).range * 1.5), unit)
            return lambda: change_from(kind, subject, reach())
        case "weapon":
            name, reach = fields.words("Name", usual, read_name), fields.reach("", 12, unit)
            return lambda: change_from(kind, name(), reach())
        case "troop":
            name, move = fields.words("Name", usual, read_name), fields.movement("", Troop("", 1))
            return lambda: change_from(kind, name(), *move)
        case "tag":
            name = fields.words("Tag", usual, read_name)
            fields.parts.append(
                one_of(fields.form, "subject", {t: t for t in TAGS}, fields.form.text("subject"))
            )
            return lambda: change_from(kind, name())
        case "words":
            name = fields.words("The rule", usual, read_words)
            return lambda: change_from(kind, name())
        case "hit":
            value = fields.number("Hits on", subject, book.weapon(subject).hits_on - 1, 1, 7)
        case "dice":
            value = fields.number(
                "D6 per stand", subject, book.weapon(subject).dice_per_stand + 1, 1, MOST_DICE
            )
        case "movement":
            subject = fields.choice((troop.name for troop in book.troops), usual)
            troop = book.troop(subject)
            value, plus = fields.movement(subject, Troop(subject, troop.dice, troop.plus + 1))
        case "grade":
            subject = fields.choice((grade.name for grade in book.grades), usual)
            value = fields.number("Needs", subject, book.grade(subject).needs - 1, 1, 7)
        case "arguments":
            value = fields.number(
                "Arguments per turn", "", book.arguments_per_turn + 1, 0, MOST_ARGUMENTS
            )
        case "bonus":
            subject = fields.choice((*ROLLS, ALL_ROLLS), usual)
            value = fields.number("Bonus", "", 1, -MOST_MODIFIER, MOST_MODIFIER)
    return lambda: change_from(kind, subject, value, plus)
