"""The commands that read a player's file as the app does."""

import csv
import io
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from companion.cli.saying import fail, printable
from companion.reading import files
from companion.reading.armies.drafts import Brackets
from companion.reading.armies.lists import read_armies
from companion.reading.house_rules import MOST_CHARACTERS, START, read_rules
from companion.reading.tables import as_text
from companion.reports.plain import strength_lines
from companion.rules.errors import NonsenseError
from companion.scenarios.reading import read_scenarios
from companion.store.errors import StoreError
from companion.store.exchange.backup import MOST_BYTES, read_backup
from companion.store.exchange.backup_text import ENTRY, text_of
from companion.words.effects import change_words
from companion.words.grammar import counted
from companion.words.progress import progress
from companion.words.refusals import explained


def check(
    file: Annotated[
        Path, typer.Argument(help="A backup, a scenario, or house rules.", readable=False)
    ],
) -> None:
    """Read a backup, a scenario or house rules, and print what it holds, or its fault."""
    try:
        with file.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
        lines = list(_reader_of(file, data)(data))
    except OSError as error:
        fail(f"{file}: {error.strerror}.")
    except (StoreError, NonsenseError) as fault:
        fail(printable(f"{file}: {explained(fault)}"))
    for line in lines:
        typer.echo(printable(line))


def army(
    file: Annotated[Path, typer.Argument(help="An army list, as text or CSV.", readable=False)],
    brackets: Annotated[
        Brackets | None, typer.Option(help="What a bare number in brackets counts.")
    ] = None,
) -> None:
    """Read an army list as the app does, and print its units as CSV."""
    try:
        with file.open("rb") as stream:
            text = files.text_of_file(stream.read(files.MOST_BYTES + 1))
        read = read_armies(text, brackets=brackets)
    except OSError as error:
        fail(printable(f"{file}: {error.strerror}."))
    except NonsenseError as fault:
        fail(printable(f"{file}: {fault}"))
    notes = [f"Numbers in brackets are taken as {read.brackets}."] if read.brackets else []
    for line in read.lines:
        notes += (f"Guessed: {guess}" for guess in line.guesses)
        if line.is_doubtful:
            left = f" (Left over: {'; '.join(line.left_over)})" if line.left_over else ""
            notes.append(f"Check: {line.text}{left}")
        if line.outcome == "unread":
            notes.append(f"Not read: {line.text} ({line.why})")
    for note in notes:
        typer.echo(printable(note), err=True)
    rows = [
        [as_text(printable(name)) for name in (roster.name, unit.name, unit.troop, unit.weapon)]
        + [str(unit.stands)]
        for roster in read.rosters
        for unit in roster.units
    ]
    if not rows:
        fail(printable(f"{file}: No unit was found."))
    if isinstance(sys.stdout, io.TextIOWrapper):  # the locale's encoding might lose a name
        sys.stdout.reconfigure(encoding="utf-8")
    sheet = csv.writer(sys.stdout, lineterminator="\n")
    sheet.writerows([["side", "unit", "troop", "weapon", "stands"], *rows])


def _reader_of(file: Path, data: bytes) -> Callable[[bytes], Iterator[str]]:
    if file.suffix.lower() == ".toml" or re.search(rb"(?m)^[ \t]*\[\[?wars[.\]]", data):
        return _scenario
    return _rules if _holds_rules(data) else _games


def _scenario(data: bytes) -> Iterator[str]:
    for war in read_scenarios(text_of(data)).wars:
        held = (
            (war.places, "place", "places"),
            (war.nations, war.options.player_word, f"{war.options.player_word}s"),
            (war.armies, "army", "armies"),
            (war.situation.tracks, "track", "tracks"),
            (war.situation.facts, "fact", "facts"),
            (war.situation.markers, "marker", "markers"),
        )
        counts = (counted(len(things), one, many) for things, one, many in held if things)
        yield f"{war.scenario} ({', '.join(counts)})"


def _holds_rules(data: bytes) -> bool:
    """A backup may quote their title, in a name or an argument."""
    text = text_of(data) if len(data) <= 4 * MOST_CHARACTERS else ""
    return bool(START.search(text)) and not ENTRY.search(text)


def _rules(data: bytes) -> Iterator[str]:
    read = read_rules(text_of(data))
    yield counted(len(read.rules), "house rule")
    yield from (f"  {change_words(rule.change)} ({rule.duration})" for rule in read.rules)
    yield from (f"Not read: {line}" for line in read.unread)
    if read.doubt:
        yield read.doubt


def _games(data: bytes) -> Iterator[str]:
    for saved in read_backup(data):
        entries = counted(len(saved.entries), "entry", "entries")
        yield f"{saved.game.name} ({progress(saved.game)}, {entries})"
        yield from (f"  {line}" for line in strength_lines(saved.game))
