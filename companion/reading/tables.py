"""Tables pasted or saved from a spreadsheet, whatever their separator and order of columns."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from companion.reading.lines import Line, is_decoration, keyed
from companion.rules.errors import NonsenseError

_ALIGNED = "  "
_SEPARATORS = ("\t", ";", "|", ",", _ALIGNED)
_LONGEST_HEADER = 2000
_MOST_LINES_IN_A_ROW = 8
_FORMULA = ("=", "+", "-", "@")


@dataclass(frozen=True)
class Table:
    separator: str
    columns: tuple[str, ...]  # what each holds, or "" for one that is not read
    left_out: tuple[str, ...] = ()  # the headings of those
    repeated: str = ""  # what may fill several columns

    @property
    def omission(self) -> str:
        """The columns that are not read, in words, if there are any."""
        names = ", ".join(f"“{heading[:40]}”" for heading in self.left_out)
        return names and f"column{'s' * (len(self.left_out) > 1)} {names}"

    def holds(self, line: Line) -> bool:
        return self.separator in (line.raw.strip() if self.separator == _ALIGNED else line.raw)

    def row(self, raw: str) -> dict[str, str]:
        cells = _cells(raw, self.separator)
        if any(cells[len(self.columns) :]):
            raise NonsenseError("It has more cells than the header. Put quotes round a comma.")
        if self.separator == _ALIGNED and len(cells) != len(self.columns):
            raise NonsenseError("It has fewer cells than the header, and it is unclear which.")
        pairs = list(zip(self.columns, cells, strict=False))
        row = {column: cell for column, cell in pairs if column}
        if self.repeated in row:
            row[self.repeated] = "; ".join(
                c for column, c in pairs if c and column == self.repeated
            )
        return row

    def span(self, lines: Sequence[Line], start: int) -> tuple[str, int]:
        """A row and the number of its lines, since a quoted cell may hold a line break."""
        raw = lines[start].raw
        if raw.count('"') % 2 and re.search(rf'(?:^|{re.escape(self.separator)})"[^"]*$', raw):
            for more, line in enumerate(lines[start + 1 : start + _MOST_LINES_IN_A_ROW], 2):
                raw += " " + line.raw
                if line.raw.count('"') % 2:
                    return raw, more
        return lines[start].raw, 1


def headings(**synonyms: str) -> dict[str, str]:
    """Each way to head a column, with what that column holds."""
    return {word: column for column, words in synonyms.items() for word in words.split(", ")}


def table_headed(line: Line, known: Mapping[str, str], repeated: str = "") -> Table | None:
    for separator in _SEPARATORS:
        if separator not in line.raw or len(line.raw) > _LONGEST_HEADER:
            continue
        cells = _cells(line.raw, separator)
        columns = [_column(cell, known, repeated) for cell in cells]
        named = sum(map(bool, columns))
        if (
            len({*columns} - {""}) > 1
            and not any(map(str.isdecimal, cells))
            and (named > 2 or 3 * named >= sum(map(bool, cells)))
        ):
            for n, cell in enumerate(cells):  # one heading over several columns
                if n and not cell and columns[n - 1] == repeated:
                    columns[n] = repeated
            others = (
                c for c, column in zip(cells, columns, strict=True) if keyed(c) and not column
            )
            return Table(separator, tuple(columns), tuple(others), repeated)
    return None


def walk(
    lines: Sequence[Line], known: Mapping[str, str], repeated: str = ""
) -> Iterator[tuple[int, Line, dict[str, str] | str | None]]:
    """Each line with its cells if a table holds it, or the reason that they are not all read."""
    table, done = None, 0
    for at, line in enumerate(lines):
        if at < done or is_decoration(line):
            continue
        if not (repeated and ":" in line.plain) and (header := table_headed(line, known, repeated)):
            check_columns(table := header)
            if table.omission:
                yield at, line, f"Only the {table.omission}. The rest of the table is used."
        elif table and table.holds(line):
            raw, span = table.span(lines, at)
            done = at + span
            try:
                yield at, line, table.row(raw)
            except NonsenseError as fault:
                yield at, line, str(fault)
        else:
            yield at, line, None


def _column(cell: str, known: Mapping[str, str], repeated: str) -> str:
    if known.get(re.sub(r" ?\d{1,2}$| [a-h]$", "", keyed(cell))) == repeated:  # Route 2
        return repeated
    if any(map(str.isdecimal, cell)):
        return known.get(keyed(cell), "") if repeated else ""
    # "Strength (men)" holds men, and "Stands (full)" stands.
    head, _, note = cell.partition("(")
    return known.get(keyed(cell)) or known.get(keyed(note)) or known.get(keyed(head), "")


def check_columns(table: Table) -> None:
    for column in table.columns:
        if column not in ("", table.repeated) and table.columns.count(column) > 1:
            raise NonsenseError(f"Two columns of the table could hold the {column}. Rename one.")


def _cells(raw: str, separator: str) -> list[str]:
    try:
        if separator == _ALIGNED:
            cells = re.split(r" {2,}", raw.strip())
        else:
            row = raw.strip().removeprefix("|") if separator == "|" and raw[-1:] == "|" else raw
            cells = next(csv.reader([row], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        raise NonsenseError("A cell is too long.") from None
    tidy = (" ".join(cell.split()) for cell in cells)
    return [_as_typed(cell.strip("*") if separator == "|" else cell) for cell in tidy]


def as_text(cell: str) -> str:
    """A spreadsheet would take =1+1 for a formula, even in quotes."""
    return f"'{cell}" if _is_formula(cell) else cell


def _as_typed(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _is_formula(cell) else cell


def _is_formula(cell: str) -> bool:
    return unicodedata.normalize("NFKC", cell).lstrip("' ").startswith(_FORMULA)
