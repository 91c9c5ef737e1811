"""Strengths as CSV and as lines of text, and names for files."""

import csv
import io
import re
import time

from companion.games.state.game import Game
from companion.reports.strengths import strengths
from companion.words.grammar import counted


def strengths_csv(game: Game, separator: str = ",") -> str:
    """It starts with the mark that tells a spreadsheet the text is UTF-8.

    A `sep=` line would suit every locale, but Excel then ignores that mark.
    """
    from companion.reading.tables import as_text  # no reader loads at launch

    table = strengths(game)
    sheet = io.StringIO()
    writer = csv.writer(sheet, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([f"Strength in {table.unit}", *(as_text(name) for name, _ in table.series)])
    for n, step in enumerate(table.steps):
        writer.writerow([step, *(values[n] for _, values in table.series)])
    return "\ufeff" + sheet.getvalue()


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
