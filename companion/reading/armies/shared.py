"""An army as a short text to share. A name is all that lies between a line's outermost quotes."""

import re

from companion.games.state.rosters import Roster
from companion.reading.armies.drafts import Draft
from companion.rules.rulebook import Rulebook

END = "End of army list"
TITLE = re.compile(r'(?i)Army list ["“](.{0,120})["”]$')
UNIT_START = re.compile(r'(\d{1,9}) [x\u00d7] ["“]')


def write_army(roster: Roster) -> str:
    units = (
        f'{unit.stands} x "{unit.name}" ({unit.troop}, {unit.weapon})' for unit in roster.units
    )
    return "\n".join([f'Army list "{roster.name}"', *units, END])


def written_unit(said: str, book: Rulebook) -> Draft | None:
    start = UNIT_START.match(said)
    if start is None or len(said) > 400:
        return None
    rest, stands = said[start.end() :], int(start[1])
    # The rulebook's names may hold commas and brackets too, so they are tried whole.
    for weapon in (w.name for w in book.weapons if rest.endswith(f", {w.name})")):
        for troop in book.troops:
            name = rest.removesuffix(f" ({troop.name}, {weapon})")
            if name != rest and name.endswith(('"', "”")):
                return Draft(name[:-1], troop.name, weapon, stands=stands)
    parts = re.fullmatch(r'(.+)["”] \(([^,]+), (.+)\)', rest)
    return Draft(parts[1], parts[2], parts[3], stands=stands) if parts else None
