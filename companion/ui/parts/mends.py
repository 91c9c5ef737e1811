"""The rows that a reader made of a pasted text, with the player's mends laid over them.

A mend is an entry of the screen's form, so it outlasts a reload as the text does.
"""

import zlib
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from companion.rules.errors import NonsenseError
from companion.rules.reading import LONGEST_NAME
from companion.ui.kit.form import Form
from companion.words.refusals import explained

REMOVED, MERGED = "Removed", "Merged"


class Field(NamedTuple):
    """With `read` it is typed, and with `options` it is picked. It may have both."""

    label: str
    read: Callable[[str], Any] | None = None
    options: Mapping[str, str] | None = None
    most: int = 0  # if it is a count, which can be stepped


@dataclass(frozen=True)
class Row:
    kind: str  # "unit", "side", "place" or "army"; "" for a line that was not read
    line: str
    values: Mapping[str, Any] = field(default_factory=dict)
    left_over: tuple[str, ...] = ()
    remark: str = ""  # what was guessed, or why it was not read
    anchor: str = ""  # what it is known by while the text changes, if not its line
    is_skipped: bool = False
    doubt: str = ""
    unsettled: tuple[str, ...] = ()  # values that the player must give
    id: str = ""
    gone: str = ""  # REMOVED or MERGED
    is_taken: bool = False  # the player made a row of it
    is_mended: bool = False
    faults: Mapping[str, str] = field(default_factory=dict)

    def __getitem__(self, name: str) -> Any:
        return self.values[name]

    def key(self, name: str) -> str:
        return f"mend {self.id} {name}"

    @property
    def needs_checking(self) -> bool:
        return bool(self.faults or ((self.left_over or self.doubt) and not self.is_mended))


def name_in(line: str) -> str:
    return " ".join(line.split()).strip("-*•>: ")[:LONGEST_NAME].strip()


def laid_out(
    form: Form, rows: Sequence[Row], take: Callable[[str, Row], Mapping[str, Any]]
) -> list[Row]:
    """Each row with its id and its fate. `take` gives the values that an unread line starts with."""
    placed = []
    for read, row_id in zip(rows, _ids(form, rows), strict=True):
        row = replace(read, id=row_id)
        if not row.kind and (kind := form.shown(row.key("kind"), "")):
            row = replace(row, kind=kind, values=take(kind, row), remark="", is_taken=True)
        placed.append(replace(row, gone=form.shown(row.key("gone"), "")))
    return placed


def mended(form: Form, row: Row, fields: Mapping[str, Field]) -> Row:
    """A value that is at fault stays as it was read, and the row says why."""
    values, faults, is_mended = dict(row.values), {}, row.is_taken
    for name, each in fields.items():
        has_mend = form.has(row.key(name))
        entry = form.text(row.key(name)) if has_mend else str(row[name])
        is_mended |= has_mend
        if name in row.unsettled and not has_mend:
            faults[name] = f"Choose its {each.label.lower()}."
        elif each.read and (has_mend or row.is_taken):
            try:
                values[name] = each.read(entry)
            except NonsenseError as fault:
                faults[name] = explained(fault)
        elif each.options is not None and not each.read:
            if entry in each.options:
                values[name] = entry
            elif row[name] not in each.options:
                faults[name] = f"Choose its {each.label.lower()}."
    return replace(row, values=values, faults=faults, is_mended=is_mended)


def _ids(form: Form, rows: Sequence[Row]) -> list[str]:
    """Twin lines are told apart by what stayed the same around the last edit."""
    marks = [
        f"{zlib.crc32(f'{row.kind} {row.anchor or row.line}'.encode(errors='replace')):08x}"
        for row in rows
    ]
    before = form.text("row ids").split()
    old = [each.partition(".")[0] for each in before]
    if marks == old:
        return before
    head = _alike(old, marks)
    tail = _alike(old[head:][::-1], marks[head:][::-1])
    moved: defaultdict[str, deque[str]] = defaultdict(deque)
    for n in range(head, len(old) - tail):
        moved[old[n]].append(before[n])
    ids, taken, tried = before[:head], set(before), Counter[str]()
    for mark in marks[head : len(marks) - tail]:
        while not moved[mark]:
            tried[mark] += 1
            if (new := f"{mark}.{tried[mark]}") not in taken:
                moved[mark].append(new)
        ids.append(moved[mark].popleft())
    ids += before[len(old) - tail :]
    form.set("row ids", " ".join(ids))
    return ids


def _alike(old: Sequence[str], new: Sequence[str]) -> int:
    """How many they begin with in common."""
    most = min(len(old), len(new))
    return next((n for n in range(most) if old[n] != new[n]), most)
