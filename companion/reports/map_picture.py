"""A move's map as SVG, for the bulletin and the diary."""

import base64

from companion.games.state.forces import Place
from companion.games.state.ids import look_up
from companion.games.state.war import Chapter, War
from companion.reports.map_layout import CLOSE, MapMarker, counters_on, labels_on, markers_on
from companion.reports.markup import Html, element
from companion.scenarios.drawing import map_of
from companion.scenarios.pictures import picture_kind
from companion.words.inks import HOLDER_TINT, SEA, ink, mix
from companion.words.war import chapter_name

PAPER, INK, LAND = "#f3ecdc", "#26211a", "#e6dbc2"
WIDTH = 900


def ground_once(war: War, picture: bytes | None) -> Html:
    """What every move's map shares, so that a diary holds it once."""
    drawn = map_of(war)
    shapes = {"outside": drawn.outside, "mountains": drawn.mountains}
    shapes |= {str(n): drawn.shapes.get(place.id, []) for n, place in enumerate(war.places)}
    parts = [
        element("path", id=f"p{name}", d="".join(f"M{' '.join(map(str, ring))}z" for ring in rings))
        for name, rings in shapes.items()
    ]
    if picture:
        source = f"data:{picture_kind(picture)};base64,{base64.b64encode(picture).decode()}"
        parts.append(
            element("image", id="picture", href=source, width=drawn.size[0], height=drawn.size[1])
        )
    return element("defs", *parts)


def _marker(marker: MapMarker) -> Html:
    x, y, wide, high = map(round, marker.box)
    colour = INK if marker.ink is None else ink(marker.ink, dark=False)
    return element(
        "g",
        element("rect", x=x, y=y, width=wide, height=high, rx=high // 2, fill=PAPER, stroke=colour),
        element(
            "text",
            marker.words,
            x=x + wide // 2,
            y=round(y + high * 0.73),
            fill=colour,
            font_size=round(marker.size),
        ),
    )


def map_svg(war: War, chapter: Chapter, ground: str = "") -> Html:
    drawn = map_of(war)
    scale = max(CLOSE, min(0.6, WIDTH / drawn.size[0]))
    width, height = (round(n * scale) for n in drawn.size)

    def fill(place: Place) -> str:
        holder = look_up(war.nations, chapter.holders.get(place.id, ""))
        return (
            mix(ink(holder.ink, dark=False), PAPER, HOLDER_TINT)
            if holder
            else SEA[False]
            if place.is_sea
            else LAND
        )

    land = [
        element("use", href="#picture"),
        element("use", href="#poutside", fill=PAPER),
        element("use", href="#pmountains", fill=LAND),
        *(
            element(
                "path",
                d=f"M{a} {b}L{c} {d}",
                stroke_width=8,
                stroke_dasharray="20 16" if sea else "none",
            )
            for a, b, c, d, sea in drawn.routes
        ),
        *(
            element("use", href=f"#p{n}", fill=fill(p))
            for n, p in enumerate(war.places)
            if drawn.is_diagram or not p.is_sea
        ),
    ]
    counters, pieces = counters_on(war, chapter, drawn, scale), []
    for counter in counters:
        (x, y, wide, high), colour = counter.box, ink(counter.ink, dark=False)
        back, face = (PAPER, colour) if counter.weakened else (colour, PAPER)
        pieces.append(
            element(
                "rect",
                x=round(x),
                y=round(y),
                width=round(wide),
                height=round(high),
                rx=4,
                fill=back,
                stroke=colour,
                stroke_width=2,
            )
        )
        pieces.append(
            element(
                "text",
                counter.face + (" navy" if counter.is_navy else ""),
                x=round(x + wide / 2),
                y=round(y + high * 0.7),
                fill=face,
                font_size=round(high * 0.52),
                font_weight="bold",
            )
        )
        if counter.halted:
            pieces.append(
                element("rect", x=round(x), y=round(y + high + 2), width=round(wide), height=4)
            )
    markers = markers_on(war, chapter, drawn, scale, counters)
    pieces += map(_marker, markers)
    for (x, y, wide, high), words, size, is_sea in labels_on(
        war, drawn, scale, [*counters, *markers]
    ):
        pieces.append(
            element(
                "text",
                words,
                x=round(x + wide / 2),
                y=round(y + high * 0.8),
                font_size=round(size),
                font_style="italic" if is_sea else "normal",
            )
        )
    return element(
        "svg",
        ground,
        element("rect", width=width, height=height, fill=PAPER if drawn.is_diagram else SEA[False]),
        element(
            "g",
            *land,
            transform=f"scale({scale:.4f})",
            stroke="#84795f",
            stroke_width=3,
            fill_rule="evenodd",
        ),
        element("g", *pieces, fill=INK, text_anchor="middle", font_family="sans-serif"),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        role="img",
        aria_label=f"The map: {chapter_name(chapter)}",
    )
