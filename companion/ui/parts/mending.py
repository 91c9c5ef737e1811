"""The preview of a pasted list, which is also its editor: a tap opens a row where it stands."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, link
from companion.ui.kit.choices import chip, chips
from companion.ui.kit.fields import count_field, text_field
from companion.ui.kit.form import Form
from companion.ui.kit.lists import LedgerLine, band_button, inset, ledger_line, panel
from companion.ui.kit.theme import SIGNAL
from companion.ui.kit.widgets import Part, caption, note, text
from companion.ui.parts.mends import MERGED, REMOVED, Field, Row
from companion.ui.parts.pasting import paged
from companion.words.grammar import counted, joined

_QUOTED = 300  # characters of a line


class Shown(NamedTuple):
    """A row as its screen would have it drawn and spoken."""

    row: Row
    fields: Mapping[str, Field]
    face: LedgerLine
    spoken: str
    is_heading: bool = False
    above: str = ""  # the heading that it can be merged into


def editor(
    form: Form, total: str, shown: Sequence[Shown], rows: Sequence[Row], kinds: Mapping[str, str]
) -> list[Part]:
    """`kinds` are what an unread line can become, each with the label of its key."""
    unread = [row for row in rows if not row.kind and not row.is_skipped]
    skipped = [row for row in rows if not row.kind and row.is_skipped]
    gone = [row for row in rows if row.kind and row.gone]
    to_check = sum(each.row.needs_checking for each in shown)
    doubts = joined(
        " ",
        f"{counted(to_check, 'row')} to check." if to_check else "",
        f"{counted(len(unread), 'line')} not read." if unread else "",
    )
    sections: dict[str, list[Callable[[], Part]]] = {
        "Tap a row to mend it": [partial(_row, form, each) for each in shown],
        "Not read": [partial(_unread, form, row, kinds) for row in unread],
        "Left out": [
            *(partial(_gone, form, row) for row in gone),
            *(partial(_unread, form, row, kinds) for row in skipped),
        ],
    }
    parts = [text(total), note(doubts, SIGNAL)]
    for title, lines in sections.items():
        parts += [caption(title), *paged(form, lines, panel)] if lines else []
    return parts


def unmended(shown: Sequence[Shown]) -> str:
    """What the key that uses the rows is waiting for, if anything."""
    name = next((each.face.name for each in shown if each.row.faults), None)
    return "" if name is None else f"once {name[:24]} is mended"


def _left_over(row: Row) -> str:
    unused = f"Not used: {', '.join(row.left_over)}"[:_QUOTED] if row.left_over else ""
    return joined(" ", "" if row.is_mended and not row.faults else row.doubt, unused)


def _open(form: Form, row_id: str) -> None:
    form.fill(open=row_id, picking="")


def _row(form: Form, shown: Shown) -> Part:
    row, face = shown.row, shown.face
    is_open = form.get("open", "") == row.id
    warning = joined(" ", *row.faults.values(), _left_over(row) if row.needs_checking else "")
    remark = joined(". ", face.remark, "Mended" if row.is_mended else row.remark)
    spoken = joined(
        ". ", f"Mend {shown.spoken}", remark.removesuffix("."), warning and f"To check. {warning}"
    )
    toggle = do(_open, form, "" if is_open else row.id)
    if shown.is_heading:
        line = band_button(face.name, joined(" · ", face.figure, warning), face.ink, spoken, toggle)
    else:
        face = face._replace(remark=remark, warning="" if is_open else warning)
        line = ledger_line(face, spoken, toggle)
    return panel(line, _opened(form, shown), radius=0) if is_open else line


def _opened(form: Form, shown: Shown) -> Part:
    row, picking = shown.row, form.get("picking", "")
    picked = {name: each for name, each in shown.fields.items() if each.options is not None}
    pickers = (
        chip(
            f"{each.label}: {(each.options or {}).get(row[name], row[name]) or 'choose'}",
            False,
            do(form.set, "picking", "" if picking == name else name),
        )
        for name, each in picked.items()
    )
    merge = link(f"Merge into {shown.above}", do(_drop, form, row, MERGED)) if shown.above else None
    return inset(
        note(f"“{row.line[:_QUOTED]}”" if row.line else ""),
        note(_left_over(row), SIGNAL),
        chips(*pickers) if picked else None,
        *(_options(form, row, picking, picked[picking]) if picking in picked else ()),
        note(" ".join(row.faults.get(name, "") for name in picked).strip(), SIGNAL),
        *(_typed(form, row, n, each) for n, each in shown.fields.items() if n not in picked),
        chips(
            merge,
            link("Remove", do(_drop, form, row, REMOVED)),
            link("Done", do(_open, form, "")),
        ),
        is_open=True,
    )


def _typed(form: Form, row: Row, name: str, each: Field) -> Part:
    key, value = row.key(name), row[name]
    if each.most:
        return count_field(form, key, each.label, value, each.most)[0]
    usual = f"{value:,}" if isinstance(value, int) else value
    return text_field(form, key, each.label, usual, error=row.faults.get(name, ""))


def _options(form: Form, row: Row, name: str, each: Field) -> list[Part]:
    options = (
        chip(label, value == row[name], do(form.fill, **{row.key(name): value, "picking": ""}))
        for value, label in (each.options or {}).items()
    )
    other = f"Another {each.label.lower()}"
    return [
        text_field(form, row.key(name), other, row[name]) if each.read else None,
        chips(*options),
    ]


def _drop(form: Form, row: Row, fate: str) -> None:
    """A line that was taken as a row is unread again."""
    if row.is_taken:
        form.forget(*map(row.key, ("kind", *row.values)))
    else:
        form.set(row.key("gone"), fate)
    _open(form, "")


def _take(form: Form, row: Row, kind: str) -> None:
    form.set(row.key("kind"), kind)
    _open(form, row.id)


def _unread(form: Form, row: Row, kinds: Mapping[str, str]) -> Part:
    keys: list[Button] = [
        link(label, do(_take, form, row, kind), f"{label}: {row.line[:60]}")
        for kind, label in kinds.items()
    ]
    why = note(f"Skipped: {row.remark}") if row.is_skipped else note(row.remark, SIGNAL)
    return inset(text(row.line[:_QUOTED]), why, chips(*keys))


def _gone(form: Form, row: Row) -> Part:
    name = row["name"] or row.line[:60]
    back = link("Put back", do(form.forget, row.key("gone")), f"Put back {name}")
    return inset(text(f"{row.gone}: {name}"), chips(back))
