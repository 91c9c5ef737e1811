"""A chart of strengths or of a track, with its figures in words beneath it."""

import flet as ft
import flet.canvas as cv

from companion.reports.figures import Figures
from companion.ui.kit.buttons import stack
from companion.ui.kit.memo import memoised
from companion.ui.kit.theme import FADED, RULE
from companion.words.inks import DASHES, ink

LEFT, TOP, BOTTOM = 38, 8, 20
_LABEL = ft.TextStyle(size=11, color=FADED)


@memoised
def line_chart(figures: Figures, width: float, dark: bool) -> ft.Control:
    (low, top), height = figures.scale, 90 if figures.ends else 170
    if low == top:
        return ft.Text("There are no strengths to chart yet.", size=13, color=FADED)
    last = max(1, len(figures.steps) - 1)

    def point(step: int, value: float) -> tuple[float, float]:
        return LEFT + (width - LEFT - 6) * step / last, TOP + (height - TOP - BOTTOM) * (
            1 - (value - low) / (top - low)
        )

    shapes: list[cv.Shape] = []
    for value in {low, 0 if low < 0 < top else (low + top) // 2, top}:
        y = point(0, value)[1]
        figure = f"{value / 1000:.0f}k" if value >= 10_000 else figures.written(value)
        shapes.append(cv.Line(LEFT, y, width, y, ft.Paint(RULE, stroke_width=1)))
        shapes.append(cv.Text(LEFT - 5, y, figure, _LABEL, alignment=ft.Alignment.CENTER_RIGHT))
    shapes.append(
        cv.Text(LEFT, height, figures.steps[0], _LABEL, alignment=ft.Alignment.BOTTOM_LEFT)
    )
    shapes.append(
        cv.Text(width, height, figures.steps[-1], _LABEL, alignment=ft.Alignment.BOTTOM_RIGHT)
    )

    legend: list[ft.Control] = []
    for n, (name, values) in enumerate(figures.series):
        colour, stroke = ink(figures.inks[name], dark=dark), ft.PaintingStyle.STROKE
        pen = ft.Paint(
            colour, stroke_width=2.5, style=stroke, stroke_dash_pattern=DASHES[n % len(DASHES)]
        )
        first, *rest = (point(step, value) for step, value in enumerate(values))
        shapes.append(cv.Path([cv.Path.MoveTo(*first), *(cv.Path.LineTo(*p) for p in rest)], pen))
        shapes.append(cv.Circle(*(rest or [first])[-1], 3.5, ft.Paint(colour)))
        spoken = ", ".join(
            f"{step} {figures.written(value)}"
            for step, value in zip(figures.steps, values, strict=True)
        )
        then, now = figures.written(values[0]), figures.written(values[-1])
        words = f"{name}: " + (
            f"{now}, and {then} at first" if figures.ends else f"{then} to {now} {figures.unit}"
        )
        sample = cv.Canvas([cv.Line(0, 5, 32, 5, pen)], width=32, height=10)
        legend.append(
            ft.Row(
                [sample, ft.Text(words, size=13, expand=True, semantics_label=f"{words}. {spoken}")]
            )
        )
    # Tracks stand one above another, so each is named before it is drawn.
    drawn = cv.Canvas(shapes, height=height)
    return stack([*legend, drawn] if figures.ends else [drawn, *legend], 2)
