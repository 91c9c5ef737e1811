"""The rules in words, read from `reference.md`."""

from functools import cache
from pkgutil import get_data


@cache
def sections() -> dict[str, list[tuple[str, str]]]:
    """By heading, each line as ("Rule" or "Ruling", its words)."""
    found: dict[str, list[tuple[str, str]]] = {}
    for section in (get_data(__name__, "reference.md") or b"").decode().split("\n## ")[1:]:
        heading, *lines = section.splitlines()
        parts = (line[2:].partition(": ") for line in lines if line.startswith("- "))
        found[heading] = [(whose, words) for whose, _, words in parts]
    return found
