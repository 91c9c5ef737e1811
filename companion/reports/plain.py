"""Strengths and tracks as CSV, strengths as lines of text, and names for files."""

import csv
import io
import re
import time
from collections.abc import Iterable

from companion.games.state.game import Game
from companion.reports.figures import columns, track_figures
from companion.reports.strengths import strengths
from companion.words.grammar import counted


def as_csv(rows: Iterable[Iterable[str | int]], separator: str) -> str:
    """It starts with the mark that tells a spreadsheet the text is UTF-8.

    A `sep=` line would suit every locale, but Excel then ignores that mark.
    """
    sheet = io.StringIO()
    csv.writer(sheet, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return "\ufeff" + sheet.getvalue()


def strengths_csv(game: Game, separator: str = ",") -> str:
    from companion.reading.tables import as_text  # no reader loads at launch

    table, tracks = strengths(game), columns(*track_figures(game.war)) if game.war else []
    corner = "Track" if tracks and not table.series else f"Strength in {table.unit}"
    kept = columns(table) + [(f"{name} (track)" if table.series else name, v) for name, v in tracks]
    head = [corner, *(as_text(name) for name, _ in kept)]
    rows = ([step, *(values.get(step, "") for _, values in kept)] for step in table.steps)
    return as_csv([head, *rows], separator)


def strength_lines(game: Game) -> list[str]:
    table = strengths(game)
    if table.unit == "men":
        return [f"{name}: {values[-1]:,} men" for name, values in table.series]
    # A side that never had a stand was played with no roster.
    return [f"{name}: {counted(each[-1], 'stand')}" for name, each in table.series if any(each)]


def file_name(name: str, extension: str, moment: str = "") -> str:
    """Letters of any alphabet stay. Whatever means something to a file system goes."""
    stem = re.sub(r"[\W_]+", "-", name).strip("-")[:50] or "game"
    if moment:
        return "-".join([stem, *re.findall(r"[^\W_]+", moment.lower()[:70])]) + f".{extension}"
    return f"{stem}-{time.strftime('%Y-%m-%d')}.{extension}"
