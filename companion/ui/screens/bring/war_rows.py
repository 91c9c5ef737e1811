"""A campaign's pasted places and armies as rows to mend, and what the mended rows make."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from companion.games.core.names import folded
from companion.games.state.war import War
from companion.games.war.charting import NewPlace
from companion.games.war.muster import NewArmy
from companion.reading.armies.campaign import WarArmiesRead
from companion.reading.places.lists import PlacesRead
from companion.rules.armies import CLASSES, MOST_MEN
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_men, read_name
from companion.ui.kit.form import Form
from companion.ui.kit.lists import LedgerLine
from companion.ui.kit.theme import INK
from companion.ui.parts.mending import Shown
from companion.ui.parts.mends import Field, Row, laid_out, mended, name_in
from companion.words.grammar import joined

_HOLDERS = "Whoever holds the place"


def _name_or_none(typed: str) -> str:
    return read_name(typed) if typed.strip() else ""


def _unread(lines: Iterable[tuple[str, str]]) -> list[Row]:
    return [Row("", line, remark=why) for line, why in lines]


def _nations(war: War, named: Iterable[str]) -> dict[str, str]:
    return {name: name for name in (*(nation.name for nation in war.nations), *named) if name}


def place_rows(
    form: Form, read: PlacesRead, war: War
) -> tuple[list[Row], list[Shown], tuple[NewPlace, ...]]:
    listed = (
        Row(
            "place",
            p.line,
            {
                "name": p.name,
                "type": "Sea" if p.is_sea else "Land",
                "holder": p.holder,
                "routes": p.routes,
                "as read": p.name,
            },
            p.left_over,
            doubt=p.doubt,
            anchor=folded(p.name),
        )
        for p in read.places
    )
    rows = laid_out(form, [*listed, *_unread(read.unread)], _taken_place)
    holders = {"": "Nobody", **_nations(war, (place.holder for place in read.places))}
    fields = {
        "name": Field("Place's name", read_name),
        "type": Field("Type", options={"Land": "Land", "Sea": "Sea"}),
        "holder": Field("Holder", _name_or_none, holders),
    }
    kept = [mended(form, row, fields) for row in rows if row.kind and not row.gone]
    names = {row["as read"]: row["name"] for row in kept}
    shown, places = [], []
    for row in kept:
        is_sea, ends = row["type"] == "Sea", tuple(names[n] for n in row["routes"] if n in names)
        places.append(NewPlace(row["name"], is_sea, "" if is_sea else row["holder"], ends))
        about = "Sea" if is_sea else row["holder"]
        routes = f"To {', '.join(ends)}" if ends else "No routes"
        face = LedgerLine(row["name"], None, "", INK, where=about, remark=routes)
        shown.append(Shown(row, fields, face, joined(", ", row["name"], about)))
    return rows, shown, tuple(places)


def _taken_place(_kind: str, row: Row) -> Mapping[str, Any]:
    return {"name": name_in(row.line), "type": "Land", "holder": "", "routes": (), "as read": ""}


def force_rows(
    form: Form, read: WarArmiesRead, war: War
) -> tuple[list[Row], list[Shown], tuple[NewArmy, ...]]:
    listed = (
        Row(
            "army",
            a.line,
            {"name": a.name, "men": a.men, "nation": a.nation, "place": a.place},
            a.left_over,
            doubt=a.doubt,
            unsettled=("nation",) if a.doubt and not a.nation else (),
        )
        for a in read.armies
    )
    land = sorted(place.name for place in war.places if not place.is_sea)
    nations = _nations(war, (army.nation for army in read.armies))
    take = partial(_taken_army, form.text("pasted"), land, list(nations))
    rows = laid_out(form, [*listed, *_unread(read.unread)], take)
    fields = {
        "name": Field("Army's name", _name_or_none),
        "men": Field("Men", partial(read_men, most=MOST_MEN)),
        "nation": Field(war.options.player_word.title(), _name_or_none, {"": _HOLDERS, **nations}),
        "place": Field("Place", options={name: name for name in land}),
    }
    kept = [mended(form, row, fields) for row in rows if row.kind and not row.gone]
    shown = []
    for row in kept:
        name, men = row["name"] or "An army", f"{row['men']:,}"
        about = joined(", ", row["nation"], row["place"] and f"at {row['place']}")
        face = LedgerLine(name, None, men, INK, where=about)
        shown.append(Shown(row, fields, face, joined(", ", f"{name}: {men} men", about)))
    return rows, shown, tuple(NewArmy(**row.values) for row in kept)


def _taken_army(
    words: str, land: Sequence[str], nations: Sequence[str], _kind: str, row: Row
) -> Mapping[str, Any]:
    """It starts with the place and the men that its line names, and the nation last named."""
    line, men = folded(row.line), min(CLASSES)
    places = (p for p in land if re.search(rf"(?<!\w){re.escape(folded(p))}(?!\w)", line))
    for figure in re.findall(r"\d[\d,.]*k?", line)[:9]:
        with suppress(NonsenseError):
            men = read_men(figure.rstrip(",."), MOST_MEN, least=100)
            break
    above = folded(words).partition(line)[0] + line
    named = (nation for nation in nations if folded(nation) in above)
    return {
        "name": name_in(re.split(r"[,:(]| (?:at|in) ", row.line)[0]),
        "men": men,
        "nation": max(named, key=lambda nation: above.rfind(folded(nation)), default=""),
        "place": max(places, key=len, default=""),
    }
