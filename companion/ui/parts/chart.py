"""The strength chart, with its figures in words beneath it."""

import flet as ft
import flet.canvas as cv

from companion.reports.strengths import Strengths
from companion.ui.kit.buttons import stack
from companion.ui.kit.memo import memoised
from companion.ui.kit.theme import FADED, RULE
from companion.words.inks import DASHES, ink

HEIGHT, LEFT, TOP, BOTTOM = 170, 38, 8, 20
_LABEL = ft.TextStyle(size=11, color=FADED)


@memoised
def strength_chart(strengths: Strengths, width: float, dark: bool) -> ft.Control:
    top = max((n for _, values in strengths.series for n in values), default=0)
    if not top:
        return ft.Text("There are no strengths to chart yet.", size=13, color=FADED)
    last = max(1, len(strengths.steps) - 1)

    def point(step: int, value: float) -> tuple[float, float]:
        return LEFT + (width - LEFT - 6) * step / last, TOP + (HEIGHT - TOP - BOTTOM) * (
            1 - value / top
        )

    shapes: list[cv.Shape] = []
    for value in {0, top // 2, top}:
        y = point(0, value)[1]
        figure = f"{value / 1000:.0f}k" if value >= 10_000 else str(value)
        shapes.append(cv.Line(LEFT, y, width, y, ft.Paint(RULE, stroke_width=1)))
        shapes.append(cv.Text(LEFT - 5, y, figure, _LABEL, alignment=ft.Alignment.CENTER_RIGHT))
    shapes.append(
        cv.Text(LEFT, HEIGHT, strengths.steps[0], _LABEL, alignment=ft.Alignment.BOTTOM_LEFT)
    )
    shapes.append(
        cv.Text(width, HEIGHT, strengths.steps[-1], _LABEL, alignment=ft.Alignment.BOTTOM_RIGHT)
    )

    legend: list[ft.Control] = []
    for n, (name, values) in enumerate(strengths.series):
        colour, stroke = ink(strengths.inks[name], dark=dark), ft.PaintingStyle.STROKE
        pen = ft.Paint(
            colour, stroke_width=2.5, style=stroke, stroke_dash_pattern=DASHES[n % len(DASHES)]
        )
        first, *rest = (point(step, value) for step, value in enumerate(values))
        shapes.append(cv.Path([cv.Path.MoveTo(*first), *(cv.Path.LineTo(*p) for p in rest)], pen))
        shapes.append(cv.Circle(*(rest or [first])[-1], 3.5, ft.Paint(colour)))
        spoken = ", ".join(
            f"{step} {value:,}" for step, value in zip(strengths.steps, values, strict=True)
        )
        words = f"{name}: {values[0]:,} to {values[-1]:,} {strengths.unit}"
        sample = cv.Canvas([cv.Line(0, 5, 32, 5, pen)], width=32, height=10)
        legend.append(
            ft.Row(
                [sample, ft.Text(words, size=13, expand=True, semantics_label=f"{words}. {spoken}")]
            )
        )
    return stack([cv.Canvas(shapes, height=HEIGHT), *legend], 2)
