"""A unit as a row of a table."""

import re
from collections.abc import Mapping

from companion.reading.armies.drafts import Draft, whole
from companion.reading.armies.phrases import MEN, STANDS, read_phrase
from companion.reading.armies.troops import WORDS
from companion.reading.lines import is_total
from companion.reading.tables import headings
from companion.rules.errors import NonsenseError

HEADINGS = headings(**WORDS["columns"])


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
    if column := next(filter(row.get, ("stands", "men", "size")), ""):
        parts = re.fullmatch(rf"(?is)(.*?) ?(?:({STANDS})|({MEN}))?", row[column])
        figure, stands, men = parts.groups() if parts else (row[column], "", "")
        if men or (column == "men" and not stands):
            draft.set_men(whole(figure))
        elif stands or column == "stands":
            draft.stands = whole(figure)
        else:  # it may be either, so it goes by the list's one choice
            draft.bracketed = whole(figure)
            draft.guesses.append(f"{draft.bracketed:,} taken as a number in brackets")
    if re.fullmatch(r"\d{1,3}(?:,?\d{3})?", row.get("men", "")):
        draft.men = whole(row["men"])
    if row.get("count"):
        draft.times, draft.is_each = whole(row["count"].strip("x ")), draft.bracketed is not None
    return draft
