"""The Range tab: what reaches a distance, and the chance of closing the rest."""

import math
from fractions import Fraction
from typing import NamedTuple

import flet as ft
import flet.canvas as cv

from companion.rules.changes import NewWeapon, Range
from companion.rules.errors import NonsenseError
from companion.rules.odds import chance_to_total
from companion.rules.reading import PER_INCH, figure, read_distance
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, stack
from companion.ui.kit.choices import chip, one_of, segments
from companion.ui.kit.fields import text_field
from companion.ui.kit.form import Form
from companion.ui.kit.memo import memoised
from companion.ui.kit.theme import CARD, EDGE, FADED, INK, RULE, SIGNAL, SLAB
from companion.ui.kit.widgets import Screen, beside, halves, note, notes
from companion.ui.parts.rolling import rolling_for, rule_link
from companion.words.distances import Measure, length, shortfall
from companion.words.effects import amendment_lines
from companion.words.grammar import percent

MARKS = {"in": (1, 3, 6, 12, 18, 24, 48), "cm": (2, 7, 15, 30, 45, 60, 120)}
UNITS: dict[Measure, str] = {"in": "Inches", "cm": "Centimetres"}


def ranges(app: App) -> Screen:
    form, unit = app.form("range"), app.settings.unit
    by, choice = rolling_for(app)
    rules = app.game.rules(by)
    typed, distance, fault = form.get("distance", ""), None, ""
    if typed.strip():
        try:
            distance = read_distance(typed, unit)
        except NonsenseError as error:
            fault = str(error)

    names = [troop.name for troop in rules.book.troops]
    troop = rules.book.troop(form.pick("troop", names, "Infantry"))
    scale = Scale(
        max(48, *(weapon.range for weapon in rules.book.weapons)) * 1.15, app.view.pane_width - 20
    )
    bars = []
    for weapon in rules.book.weapons:
        short = weapon.short_by(distance) if distance is not None else None
        chance = chance_to_total(troop.dice, troop.plus + rules.bonus("movement"), short or 0)
        gap = f"{shortfall(short, unit)} short · {percent(chance)}" if short else ""
        marker = None if distance is None else scale.x(distance)
        bars.append(
            _bar(weapon.name, length(weapon.range, unit), gap, scale.x(weapon.range), marker)
        )

    async def tapped(event: ft.TapEvent[ft.GestureDetector]) -> None:
        if event.local_position:
            await app.taps.run(do(_set, form, scale.at(event.local_position.x - 10, unit), unit))

    amended = rules.changing(Range, NewWeapon) + rules.bearing_on("movement", troop.name)
    chart = stack([_ruler(scale, unit), *bars], 0)
    field = text_field(
        form, "distance", "Distance", hint="12, 12 1/2, 30 cm", keyboard="measure", error=fault
    )
    units = segments(
        (
            chip(short, short == unit, do(app.set, unit=short), name)
            for short, name in UNITS.items()
        ),
        200,
    )
    quick = (
        Button(str(n), do(_set, form, n, unit), name=f"{length(n / PER_INCH[unit], unit)} away")
        for n in MARKS[unit]
    )
    return Screen(
        [
            halves(field, units, shares=(2, 1)),
            choice,
            ft.GestureDetector(
                ft.Container(
                    chart, bgcolor=CARD, border_radius=12, padding=ft.Padding(10, 6, 10, 0)
                ),
                on_tap_up=tapped,
                exclude_from_semantics=True,
            ),
            notes(amendment_lines(amended, unit)),
            beside(
                note("Percentages: the chance of closing the gap this turn, for these troops."),
                rule_link(app.nav.go, "Fighting"),
            ),
            one_of(form, "troop", {name: name for name in names}, troop.name),
        ],
        [grid(quick, 7)],
    )


def _set(form: Form, distance: float, unit: Measure) -> None:
    """With its unit, so that changing the setting does not change the distance."""
    form.set("distance", f"{figure(distance).replace(',', '')} {unit}")


class Scale(NamedTuple):
    """By square root, which leaves room for the short ranges."""

    longest: float
    width: float

    def x(self, distance: float | Fraction) -> float:
        return min(1, math.sqrt(distance / self.longest)) * (self.width - 2)

    def at(self, x: float, unit: Measure) -> int:
        distance = (max(0, x) / (self.width - 2)) ** 2 * self.longest
        return round(distance * PER_INCH[unit])


@memoised
def _ruler(scale: Scale, unit: Measure) -> ft.Control:
    pen, label = ft.Paint(EDGE, stroke_width=1), ft.TextStyle(size=11, color=FADED)
    shapes: list[cv.Shape] = [cv.Line(0, 20, scale.width, 20, pen)]
    for mark in MARKS[unit]:
        x = scale.x(mark / PER_INCH[unit])
        shapes += [
            cv.Line(x, 14, x, 20, pen),
            cv.Text(x, 0, str(mark), label, alignment=ft.Alignment.TOP_CENTER),
        ]
    return cv.Canvas(shapes, height=21)


@memoised
def _bar(name: str, reach: str, gap: str, end: float, marker: float | None) -> ft.Control:
    verdict = "" if marker is None else "out of range" if gap else "in range"
    shapes: list[cv.Shape] = [cv.Rect(0, 2, end, 7, 4, paint=_PAINTS[verdict])]
    if marker is not None:
        shapes.append(cv.Rect(marker, 0, 2, 11, paint=_PAINTS[""]))
    unbroken = reach.replace(" ", "\N{NO-BREAK SPACE}")
    title = ft.Text(
        spans=[ft.TextSpan(name, _NAME), ft.TextSpan(f"  {unbroken}", _REACH)],
        size=14,
        color=FADED if gap else INK,
    )
    words: list[ft.Control] = [title]
    if verdict:
        words.append(
            ft.Text(
                gap or "In range",
                size=13,
                color=FADED if gap else SIGNAL,
                font_family=None if gap else SLAB,
            )
        )
    drawn = stack(
        [
            ft.Row(words, wrap=True, run_spacing=0, alignment=ft.MainAxisAlignment.SPACE_BETWEEN),
            cv.Canvas(shapes, height=11),
        ],
        0,
    )
    spoken = ", ".join(filter(None, (name, reach, verdict)))
    bar = ft.Semantics(content=drawn, label=spoken, exclude_semantics=True, container=True)
    # The gap is a line of its own, so that the weapon's line reads the same everywhere.
    said: ft.Control = ft.Container(height=6)
    if gap:  # Flutter loses a label that has once been emptied, so the node comes and goes
        said = ft.Semantics(content=said, label=f"{gap} to close it", container=True)
    return stack([bar, said], 0)


_PAINTS = {"": ft.Paint(INK), "in range": ft.Paint(SIGNAL), "out of range": ft.Paint(RULE)}
_NAME, _REACH = ft.TextStyle(font_family=SLAB), ft.TextStyle(size=13, color=FADED)
