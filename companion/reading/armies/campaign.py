"""The armies of a campaign: whose they are, how many men and where. docs/lists.md has the forms."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from companion.reading.armies.cells import CLASS, COUNTS, Cell, by_army, cells_of, joined
from companion.reading.lines import Line, is_greeting, is_prose, is_total, list_lines, unmarked
from companion.reading.nations import Nations, is_nation
from companion.reading.near_names import NearNames, Spellings
from companion.reading.tables import headings, walk
from companion.reading.vocabulary import vocabulary
from companion.rules.armies import CLASSES, MOST_MEN, army_class
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_men, read_name

MOST_ARMIES = 300
_LONGEST_LINE = 2000
_WORDS = vocabulary("companion.reading.places")["armies"]
_HEADINGS = headings(**_WORDS["columns"])
_SIZES = {name.casefold(): men for men, name in CLASSES.items()}
_FORCE = r"\b(?:army|armee|armée|corps|korps|force|garrison|division|guard|reserve)\b"
_NAMES_AN_ARMY = re.compile(rf"(?i){_FORCE}|\d")
_COUNT = re.compile(
    rf"(?:^|, )\d+(?: ?x\b| [a-z]|\W*$)|\bx ?\d|(?i:\barmies\b)|^(?:{'|'.join(COUNTS)})$"
)
_HEADING = re.compile(rf"(?i)(?:(?:{'|'.join(_WORDS['headings'])}) ?)+")
_NO_MEN = "It does not say how many men, such as 80,000 or 80k."


@dataclass(frozen=True)
class ListedArmy:
    nation: str
    name: str
    men: int
    place: str
    line: str = ""  # as typed
    left_over: tuple[str, ...] = ()  # what that line says besides
    doubt: str = ""  # why its place or nation is empty, which must be mended before it is raised


@dataclass(frozen=True)
class WarArmiesRead:
    armies: tuple[ListedArmy, ...]
    unread: tuple[tuple[str, str], ...]  # the line and the reason


def read_war_armies(text: str, places: Sequence[str], nations: Sequence[str] = ()) -> WarArmiesRead:
    """`Austria: 1st Army, 80k, Vienna`. None of the campaign's `nations` is added a second time."""
    reader, heading = _Reader(places, nations), 0
    armies: list[ListedArmy] = []
    unread: dict[int, tuple[str, str]] = {}
    for at, line, row in walk(list_lines(text), _HEADINGS):
        try:
            if isinstance(row, str):
                raise NonsenseError(row)
            found = reader.line(line) if row is None else reader.row(row)
        except NonsenseError as fault:
            unread[at] = line.text, str(fault)
            continue
        if not found:  # it is a nation only once an army follows
            why = reader.doubt or "It is a name, and no army follows it."
            unread[heading := at] = line.text, why
        elif reader.waiting and reader.waiting == found[0].nation:
            del unread[heading]
        reader.waiting = "" if found else reader.nation
        armies += (replace(army, line=line.text) for army in found)
        if len(armies) > MOST_ARMIES:
            raise NonsenseError(f"That list has over {MOST_ARMIES} armies, which is the most.")
    return WarArmiesRead(tuple(armies), tuple(unread.values()))


class _Reader:
    """Gives a line's armies, or none for a nation's heading."""

    def __init__(self, places: Sequence[str], nations: Sequence[str]) -> None:
        self.places, self.near = Spellings(places), NearNames(places)
        self.nations = Nations(nations)
        self.nation = self.waiting = ""  # a heading waits for its first army
        self.doubt = ""  # about the nation above, whose armies must not pass to another
        self.is_in_table = False

    def _turn_to(self, typed: str) -> None:
        try:
            self.nation, self.doubt = self.nations.meant(typed), ""
        except NonsenseError as fault:
            self.nation, self.doubt = "", str(fault)

    def _is_nation(self, typed: str) -> bool:
        return self.nations.has(typed) or is_nation(typed)

    def row(self, row: Mapping[str, str]) -> list[ListedArmy]:
        if not row.get("place") and any(map(is_total, row.values())):
            raise NonsenseError("It is taken for a total.")
        if "nation" in row and not self.is_in_table:  # its title is no nation
            self.nation, self.doubt, self.waiting, self.is_in_table = "", "", "", True
        if row.get("nation"):
            self._turn_to(row["nation"])
            if sum(map(bool, row.values())) == 1:
                return []
        size = row.get("men", "")
        size += " army" * (size.casefold() in _SIZES)
        sizes = [Cell("class" if CLASS.fullmatch(size) else "men", size, "")]
        return self._armies(row.get("army", ""), sizes, row.get("place", ""), [])

    def line(self, line: Line) -> list[ListedArmy]:
        if len(line.plain) > _LONGEST_LINE:
            raise NonsenseError(f"It is over {_LONGEST_LINE:,} characters long.")
        said = line.said if line.bullet else re.sub(r"(?<!:) ?\t\s*", "; ", line.raw.strip())
        said = unmarked(" ".join(said.split())).removesuffix(".")
        if is_total(said):
            raise NonsenseError("It is taken for a total.")
        if is_greeting(said) or is_prose(said):
            raise NonsenseError("It reads as a remark, not an army.")
        cells = cells_of(said, self.places)
        if not any(cell.kind in ("men", "class") for cell in cells):
            self._head(said.rstrip(":"), line)
            return []
        parts = by_army(self._less_nation(cells, line))
        return [army for part in parts for army in self._read(part)]

    def _head(self, name: str, line: Line) -> None:
        """`Gondor` is a nation. `Armed Forces` is not, nor `Charles` just beneath `Austria`."""
        if re.search(r"\d", name) or not self._is_nation(name):
            is_army = _NAMES_AN_ARMY.search(name) or re.search(",| at | in ", name)
            if is_army or line.bullet or self.places.find(name):
                raise NonsenseError(_NO_MEN)
            is_beneath = self.waiting and self._is_nation(self.waiting) and not line.is_apart
            if is_beneath or _HEADING.fullmatch(name):
                raise NonsenseError("It is taken for a heading.")
        self._turn_to(name)

    def _less_nation(self, cells: list[Cell], line: Line) -> list[Cell]:
        """A line may open with its nation: `Gondor: 5k at Linz` or `Austria, 5k, Linz`."""
        colon = next((n for n, cell in enumerate(cells) if ":" in cell.joint), 0)
        head, rest = joined(cells[: colon or 1]), cells[colon or 1 :]
        is_placed = any(cell.is_where for cell in rest)
        if _NAMES_AN_ARMY.search(head) or (self.places.find(head) and not is_placed):
            return cells
        is_free = not (self.nation and line.depth)
        is_new = colon and is_free and is_placed and not _HEADING.fullmatch(head)
        if is_new or (self._is_nation(head) and (colon or is_free)):
            self._turn_to(head)
            return rest
        return cells

    def _where(self, cells: list[Cell]) -> Cell | None:
        """A place after "at" comes before any other, and that before words that may be one."""
        words = [cell for cell in cells if cell.kind == "words"]
        places = [cell for cell in cells if cell.kind == "place"]
        wheres = [cell for cell in places if re.search(r"at|in|@", cell.joint)] or places
        wheres += [c for c in reversed(words) if c.is_where or self.near.near(c.text)]
        wheres += [cell for cell in words[-1:] if cell is not cells[0]]
        return next(iter(wheres), None)

    def _read(self, cells: list[Cell]) -> list[ListedArmy]:
        """`III Corps, 45k, Ulm, 12 guns` has a name, men and a place, and 12 guns left over."""
        where = self._where(cells)
        name, sizes, left_over = "", list[Cell](), []
        for kind, group in groupby(cells, lambda cell: "" if cell is where else cell.kind):
            run = list(group)
            if kind in ("men", "class"):
                sizes += run
            elif kind == "words" and not name and _is_name(joined(run), bool(sizes)):
                name = joined(run).rstrip("-/= ").removesuffix(" of")
            elif kind and joined(run) != "of":
                left_over.append(joined(run))
        return self._armies(name, sizes, where.text if where else "", left_over)

    def _armies(
        self, name: str, sizes: list[Cell], typed: str, left_over: list[str]
    ) -> list[ListedArmy]:
        count, men, others = _strength(sizes)
        place, doubt = self.places.find(typed), self.doubt
        if not place and not typed:
            doubt = doubt or "It does not say where the army is, such as “at Vienna”."
        elif not place:
            hint = f" Did you mean {near}?" if (near := self.near.near(typed[:60])) else ""
            doubt = doubt or f"There is no place called “{typed[:60]}”.{hint}"
            others.append(typed)
        if count > 1 and name:  # two armies cannot share a name
            name, others = "", [name, *others]
        army = ListedArmy(self.nation, name and read_name(name), men, place, doubt=doubt)
        return [replace(army, left_over=(*left_over, *others))] * count


def _is_name(words: str, is_after_men: bool) -> bool:
    """`2 x` and `about` are no names. After the men, only the likes of `1st Army` are."""
    if _COUNT.search(words):
        return False
    return bool(re.search(_FORCE, words.lower())) or not (is_after_men or words.islower())


def _strength(sizes: list[Cell]) -> tuple[int, int, list[str]]:
    """How many armies, the men of each and what is left over: `2 small armies` is 2 of 25,000."""
    figures = [cell.text for cell in sizes if cell.kind == "men"]
    classes = [cell.text for cell in sizes if cell.kind == "class"]
    found = CLASS.fullmatch(classes[0]) if classes else None
    if not figures and (not found or found[2]):
        raise NonsenseError(_NO_MEN)
    if not found:
        return 1, read_men(figures[0], MOST_MEN), figures[1:]
    if not found[1] and found[4].lower() == "ies":
        raise NonsenseError("It does not say how many armies, as “2 small armies” does.")
    count, full = COUNTS.get((found[1] or "a").lower()) or int(found[1]), _SIZES[found[3].lower()]
    men = read_men(figures[0], MOST_MEN) if figures else full
    if count == 1:
        return 1, men, figures[1:] + classes[army_class(men) == CLASSES[full] :]
    return count, full, figures[men in (full, count * full) and not found[2] :] + classes[1:]
