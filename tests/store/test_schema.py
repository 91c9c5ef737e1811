"""The stored format is declared. After adding to it, run this with WRITE_SCHEMA=1 and read the diff."""

import os
import re
import subprocess
import sys
from dataclasses import MISSING, is_dataclass
from enum import Enum
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

from companion.games.core.event import Event
from companion.games.core.opening import GameRenamed
from companion.games.refusals import Fact, Why
from companion.rules.changes import Change, FlatChange, Kind
from companion.store.format.codec import decode_event, encode_event, stored_fields
from companion.store.format.entries import Entry
from companion.store.format.upgrades import SENTENCES_WRITTEN, STORED_AS
from companion.store.settings import Settings
from companion.words.refusals import SENTENCES

ROOT = Path(__file__).parents[2]
SNAPSHOT = ROOT / "tests" / "fixtures" / "schema.txt"


def shape(kind, path):
    """Lines that name no class, since only tags and keys are stored."""
    if kind in (Change, Change | None):
        yield f"{path}: a change{'' if kind == Change else ' or None'}"
    elif is_dataclass(kind):
        for part in stored_fields(kind):
            needed = part.default is MISSING and part.default_factory is MISSING
            yield from shape(
                part.type, f"{path}.{STORED_AS.get(part.name, part.name)}{'' if needed else '?'}"
            )
        if kind in SENTENCES_WRITTEN:
            yield f"{path}.{SENTENCES_WRITTEN[kind][0]}: str"
    elif kind is Why or kind == Fact:
        yield f"{path}: see refusals"
    elif isinstance(kind, type) and issubclass(kind, Enum):
        yield f"{path}: {[each.value for each in kind]}"
    elif all(isinstance(each, str) for each in get_args(kind)):
        yield f"{path}: {list(get_args(kind)) or kind.__name__}"
    else:
        for n, each in enumerate(get_args(kind)):
            if each is not Ellipsis:
                yield from shape(each, f"{path}[{n}]")


def schema():
    for name, kind in {
        "entry": Entry,
        "settings": Settings,
        **dict(sorted(Event.by_tag.items())),
    }.items():
        yield name
        yield from shape(kind, f"  {name}")
    yield f"changes {list(get_args(Kind))} {FlatChange._fields}"
    for why in sorted(Why):
        yield f"refusal {why} {sorted(name for _, name, _, _ in Formatter().parse(SENTENCES[why]) if name)}"


def test_the_schema_is_as_it_was_declared():
    today = "\n".join([*schema(), ""])
    if os.environ.get("WRITE_SCHEMA"):
        SNAPSHOT.write_text(today, "utf-8")
    assert today.splitlines() == SNAPSHOT.read_text("utf-8").splitlines()


def test_a_renamed_class_keeps_its_tag():
    GameRenamed.__name__ = "Rechristened"
    try:
        row = encode_event(GameRenamed("Ours"))
    finally:
        GameRenamed.__name__ = "GameRenamed"
    assert (row["type"], decode_event(row)) == ("GameRenamed", GameRenamed("Ours"))


def test_two_events_cannot_share_a_tag():
    with pytest.raises(TypeError, match="Impostor has the tag of GameRenamed"):

        class Impostor(Event, tag="GameRenamed"):
            pass


def test_every_event_in_the_source_has_a_tag_and_is_known_to_the_reader():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "companion/games").rglob("*.py"))
    program = "import companion.store.format.codec as c; print(*c.Event.by_tag)"
    known = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    assert sorted(known) == sorted(re.findall(r'tag="(\w+)"', source))
