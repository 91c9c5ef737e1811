"""A unit as a row of a table."""

import re
from collections.abc import Mapping

from companion.reading.armies.drafts import Draft, stands_of, whole
from companion.reading.armies.phrases import MEN, STANDS, read_phrase
from companion.reading.lines import is_total
from companion.reading.tables import headings
from companion.rules.errors import NonsenseError

HEADINGS = headings(
    side="side, side name, army, nation, country, faction, player, force, team, camp, seite, armee",
    unit="unit, units, name, unit name, regiment, unite, nom, einheit",
    troop="type, troop, troops, troop type, unit type, class, kind, arm, typ, gattung",
    weapon="weapon, weapons, weapon type, arms, armament, armed with, equipment, arme, waffe",
    stands="stands, stand, bases, elements, no of stands, number of stands, stand count, socles",
    men="men, soldiers, manpower, no of men, number of men, hommes, mann, effectif",
    size="size, strength, starke",
    count="count, qty, quantity, number, anzahl, nombre",
    points="points, pts, sp, cost, punkte",
)


def is_total_row(row: Mapping[str, str]) -> bool:
    """A unit may be called Total, but then it has a type or a weapon."""
    is_labelled = any(map(is_total, row.values()))
    return is_labelled and not all(
        [row.get("unit"), row.get("troop") or row.get("weapon"), not is_total(row.get("troop", ""))]
    )


def row_unit(row: Mapping[str, str]) -> Draft:
    troop = row.get("troop", "")
    name = row.get("unit") or troop
    if not name:
        raise NonsenseError("It names no unit.")
    if not row.keys() & {"stands", "men", "size", "count"}:
        draft = read_phrase(name)
        draft.troop, draft.weapon = troop, row.get("weapon", "")
        return draft
    draft = Draft(name, troop, row.get("weapon", ""))
    if column := next((c for c in ("stands", "men", "size") if row.get(c)), ""):
        parts = re.fullmatch(rf"(?is)(.*?) ?(?:({STANDS})|({MEN}))?", row[column])
        figure, stands, men = parts.groups() if parts else (row[column], "", "")
        size = whole(figure)
        if men or (column == "men" and not stands):
            draft.stands = stands_of(size)
        elif stands or column == "stands":
            draft.stands = size
        else:  # it may be either, so it goes by the list's one choice
            draft.bracketed = size
            draft.guesses.append(f"{size:,} taken as a number in brackets")
    if row.get("count"):
        count = whole(row["count"].strip("x "))
        if draft.bracketed is not None and count != 1:
            raise NonsenseError("It has a count and a size. Head the size Stands or Men.")
        if draft.bracketed is None:
            draft.times = count
    return draft
