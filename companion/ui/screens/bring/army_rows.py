"""An army list as rows to mend, and the rosters that the mended rows make."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from companion.games.core.names import folded, numbered
from companion.games.state.rosters import ListedUnit, Roster
from companion.reading.armies.lists import MOST_SIDES, ArmiesRead, LineRead
from companion.reading.armies.outline import MOST_UNITS
from companion.reading.armies.troops import Guesser
from companion.rules.reading import read_count, read_name
from companion.rules.rulebook import MOST_STANDS, Rulebook
from companion.ui.kit.form import Form
from companion.ui.kit.lists import LedgerLine
from companion.ui.kit.symbols import troop_symbol
from companion.ui.parts.mending import Shown
from companion.ui.parts.mends import MERGED, Field, Row, laid_out, mended, name_in
from companion.ui.parts.rosters import roster_words
from companion.words.grammar import counted, headed, joined
from companion.words.inks import ink, side_inks

NO_SIDE = "No side"
_SIDE = {"name": Field("Side's name", read_name)}


def army_rows(
    form: Form, read: ArmiesRead, book: Rulebook, *, dark: bool
) -> tuple[list[Row], list[Shown], tuple[Roster, ...]]:
    guesser = Guesser(book)
    rows = laid_out(form, list(_rows(read.lines)), partial(_taken, guesser))
    sides, units = _ranked(form, rows)
    fields = _unit_fields(book, sides)
    members: dict[str, list[Row]] = {side.id: [] for side in sides}
    for n, each in enumerate(units):
        unit = _rearmed(form, mended(form, each, fields), each["troop"], guesser)
        members[unit["side"]].append(
            _at_fault(unit, f"The most is {MOST_UNITS} units.") if n >= MOST_UNITS else unit
        )
    inks = side_inks(side["name"] for side in sides)
    shown: list[Shown] = []
    rosters: list[Roster] = []
    for side in (side for side in sides if members[side.id] or side["name"]):
        roster, colour = _roster(side, members[side.id]), ink(inks[side["name"]], dark=dark)
        name, words = roster.name or NO_SIDE, roster_words(roster)
        face = LedgerLine(name, None, words, colour)
        above = rosters[-1].name or NO_SIDE if rosters else ""
        shown.append(Shown(_checked(side, rosters), _SIDE, face, f"{name}: {words}", True, above))
        shown += map(partial(_unit, fields, colour), members[side.id], roster.units)
        rosters.append(roster)
    return rows, shown, tuple(rosters)


def _rows(lines: Sequence[LineRead]) -> Iterator[Row]:
    """A side has one row, before its first unit, whether or not it has a line of its own."""
    seen = set()
    if not any(line.outcome in ("side", "units") for line in lines):
        yield Row("side", "", {"name": ""}, anchor=NO_SIDE)  # for lines that are taken as units
    for line in lines:
        owners = tuple(f"{unit.name}: " for unit in line.units)
        doubt = headed({"Guessed": "; ".join(g for g in line.guesses if not g.startswith(owners))})
        unused = headed({"Not used": ", ".join(line.left_over)})
        if line.outcome in ("side", "units") and line.side not in seen:
            seen.add(line.side)
            side = Row("side", line.text, {"name": line.side}, anchor=line.side or NO_SIDE)
            yield side if line.units else replace(side, left_over=line.left_over, doubt=doubt)
        elif not line.units and (line.outcome != "side" or unused):
            why, is_skipped = joined(" ", line.why, doubt, unused), line.outcome == "skipped"
            yield Row("", line.text, remark=why, is_skipped=is_skipped and not (unused or doubt))
        for unit, own in zip(line.units, owners, strict=True):
            guesses = "; ".join(g.removeprefix(own) for g in line.guesses if g.startswith(own))
            values, remark = {**vars(unit), "side": line.side}, headed({"Guessed": guesses})
            yield Row("unit", line.text, values, line.left_over, remark, doubt=doubt)


def _taken(guesser: Guesser, kind: str, row: Row) -> Mapping[str, Any]:
    name = name_in(row.line)
    if kind == "side":
        return {"name": name}
    weapon = guesser.weapons.suggested(name)
    troop = guesser.troops.suggested(name) or guesser.usual_troop(weapon)
    weapon = weapon or guesser.usual_weapon(troop)
    return {**vars(ListedUnit(name, troop, weapon, 1)), "side": None}


def _rearmed(form: Form, unit: Row, troop: str, guesser: Guesser) -> Row:
    """A weapon that was only the usual one of the type that was read follows a change of type."""
    if unit["troop"] == troop or unit["weapon"] != guesser.usual_weapon(troop):
        return unit
    if form.has(unit.key("weapon")) or guesser.weapons.telling(unit.line, unit["weapon"]):
        return unit
    return replace(unit, values={**unit.values, "weapon": guesser.usual_weapon(unit["troop"])})


def _ranked(form: Form, rows: Sequence[Row]) -> tuple[list[Row], list[Row]]:
    """The sides that are left, and their units, each with the id of the side that it is under."""
    sides: list[Row] = []
    units: list[tuple[Row, str | None]] = []
    homes: dict[str, str] = {}  # a side's name as read, and the id of the side that has its units
    under = None
    for row in rows:
        if row.kind == "side":
            under = (under or "") if row.is_taken else row["name"]
            is_merged = row.gone == MERGED and bool(sides)
            homes[under] = sides[-1].id if is_merged else row.id
            if not is_merged and row.gone in ("", MERGED):
                sides.append(mended(form, row, _SIDE))
        elif row.kind:
            under = under if row.is_taken else row["side"]
            if not row.gone:
                units.append((row, None if under is None else homes.get(under)))
    ids = [side.id for side in sides]
    placed = (
        (unit, form.pick(unit.key("side"), ids, home or next(iter(ids), "")))
        for unit, home in units
    )
    return sides, [replace(u, values={**u.values, "side": at}) for u, at in placed if at in ids]


def _unit_fields(book: Rulebook, sides: Sequence[Row]) -> dict[str, Field]:
    stands = partial(read_count, what="Stands", most=MOST_STANDS)
    return {
        "name": Field("Unit's name", read_name),
        "stands": Field("Stands", stands, most=MOST_STANDS),
        "troop": Field("Type", options={troop.name: troop.name for troop in book.troops}),
        "weapon": Field("Weapon", options={weapon.name: weapon.name for weapon in book.weapons}),
        "side": Field("Side", options={side.id: side["name"] or NO_SIDE for side in sides}),
    }


def _at_fault(row: Row, fault: str) -> Row:
    return replace(row, faults={"name": fault, **row.faults})


def _checked(side: Row, above: Sequence[Roster]) -> Row:
    if len(above) >= MOST_SIDES:
        return _at_fault(side, f"The most is {MOST_SIDES} sides.")
    if any(folded(roster.name) == folded(side["name"]) for roster in above):
        return _at_fault(side, "Another side has this name.")
    return side


def _roster(side: Row, rows: Sequence[Row]) -> Roster:
    units: dict[str, ListedUnit] = {}
    for row in rows:
        name = numbered(row["name"], units) if folded(row["name"]) in units else row["name"]
        units[folded(name)] = ListedUnit(name, row["troop"], row["weapon"], row["stands"])
    return Roster(side["name"], tuple(units.values()))


def _unit(fields: Mapping[str, Field], colour: str, row: Row, unit: ListedUnit) -> Shown:
    kind = f"{unit.troop}, {unit.weapon}"
    face = LedgerLine(unit.name, None, str(unit.stands), colour, troop_symbol(unit.troop), kind)
    return Shown(row, fields, face, f"{unit.name}: {counted(unit.stands, 'stand')} of {kind}")
