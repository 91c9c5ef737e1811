"""Every briefing, the map and the method, as one file to print for a room with no phones."""

from collections.abc import Iterable

from companion.games.state.forces import Nation
from companion.games.state.game import Game
from companion.games.war.secrecy import seen_by_all
from companion.reports.briefings import before_the_debrief, briefing_parts, standing
from companion.reports.map_picture import ground_once, map_svg
from companion.reports.markup import Html, element
from companion.reports.method_sheet import method_sheet
from companion.words.briefings import briefed
from companion.words.war import army_strength, move_words

# No paper size is set. The map's height leaves room for its heading on Letter, the shorter.
STYLE = """
@page { margin: 16mm; }
body { max-width: 178mm; margin: 0 auto; color: #000; font: 10.5pt/1.35 Georgia, serif;
  overflow-wrap: anywhere; }
section + section { break-before: page; }
h1 { margin: 0; font-size: 22pt; } h2 { margin: .9em 0 .2em; font-size: 12.5pt; break-after: avoid; }
p, ul { margin: 0 0 .5em; white-space: pre-line; } ul { padding-left: 1.2em; white-space: normal; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; } td, th { padding: 0; text-align: left; }
.whose { padding-bottom: 3mm; font: 9pt sans-serif; }
.odds :is(td, th) { padding: 1.2mm 0; border-bottom: 1px solid #999; }
svg { display: block; width: 100%; height: auto; max-height: 210mm; margin: 3mm 0; }
svg:not(:last-child) { max-height: 140mm; }
@media screen { section { padding: 8mm 4mm; border-bottom: 1px dashed; } }
"""


def briefings_to_print(game: Game, picture: bytes | None = None) -> str:
    public = seen_by_all(before_the_debrief(game))
    pages = [
        *(_nations_page(game, nation) for nation in briefed(game.the_war)),
        *_situation_page(public, picture),
        _page(public, "For everyone", "How a proposal is judged", method_sheet(public)),
    ]
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"{element('title', f'{game.name}: briefings')}<style>{STYLE}</style>\n"
        f"{element('body', *pages)}</html>\n"
    )


def _page(game: Game, reader: str, title: str, parts: Iterable[Html]) -> Html:
    """A table's head is printed again on each sheet, so a second sheet says whose it is."""
    words = f"{reader} · {game.name} · {move_words(game.the_war)}"
    head = element("thead", element("tr", element("td", words, **{"class": "whose"})))
    body = element("tbody", element("tr", element("td", element("h1", title), *parts)))
    return element("section", element("table", head, body, role="presentation"))


def _under(heading: str, part: str | list[str]) -> Html:
    if isinstance(part, str):
        inside = "".join(element("p", paragraph) for paragraph in part.split("\n\n"))
    else:
        inside = element("ul", *(element("li", line) for line in part))
    return Html(element("h2", heading) + inside if part else "")


def _nations_page(game: Game, nation: Nation) -> Html:
    war = game.the_war
    armies = [
        f"{army.name}, {war.place(army.place).name}: {army_strength(war, army)}"
        for army in war.armies
        if army.nation == nation.id
    ]
    navies = [f"{n.name}, {war.place(n.place).name}" for n in war.navies if n.nation == nation.id]
    parts = {**briefing_parts(game, nation.id), "Your forces": [*armies, *navies]}
    sections = (_under(heading, part) for heading, part in parts.items())
    return _page(game, f"For {nation.name} alone", nation.name, sections)


def _situation_page(public: Game, picture: bytes | None) -> list[Html]:
    war = public.the_war
    on_map = [map_svg(war, war.now, ground_once(war, picture))] if war.places else []
    lines = standing(war, secret=False)
    title, parts = "The map" if on_map else "The situation", [_under("How things stand", lines)]
    return [_page(public, "For everyone", title, [*on_map, *parts])] if on_map or lines else []
