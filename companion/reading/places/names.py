"""One place as it is typed: its name, and what the brackets after it say."""

import re
from dataclasses import dataclass

from companion.reading.lines import DASH, keyed
from companion.reading.nations import is_like_a_side, is_nation
from companion.reading.vocabulary import vocabulary
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_name

WORDS = vocabulary("companion.reading.places")
SEAS, NOBODY = WORDS["seas"], WORDS["nobody"]
_FEATURE = re.compile(rf"(?:{'|'.join(WORDS['features'].split())}|\d\w*)s?")
_HELD = re.compile(r"(?i)^(?:(?:held|owned|controlled|occupied) by|holder:|owner:) | held$")
_SEA = re.compile(r"(?<!\bon)(?<!\bthe)(?<!\bby) (?:sea|ocean)$|^(?:sea of|mer) ")
_WATER = re.compile(r"^(?:(?:gulf|bay|straits?) of|lake) | (?:gulf|channel|straits?)$")


@dataclass(frozen=True)
class Named:
    name: str
    is_sea: bool | None = None  # if it says
    holder: str = ""
    left_over: tuple[str, ...] = ()
    is_guess: bool = False  # that the word in its brackets is a holder


def is_feature(note: str) -> bool:
    """Such as "capital" or "2 days by rail", which a map has no use for."""
    words = keyed(re.sub(r"(?i)\b(?:by|via) sea\b|\bsea (?=\w)", "by ", note)).split()
    return bool(words) and all(map(_FEATURE.fullmatch, words))


def sounds_like_sea(name: str, holder: str) -> bool:
    """The Adriatic Sea is one, and Southend-on-Sea is not. Nor is a Lake Charles that is held."""
    return bool(_SEA.search(keyed(name)) or (_WATER.search(keyed(name)) and not holder))


def read_place(said: str) -> Named:
    """`Vienna (Wien, Austria)` is held by Austria, with Wien left over."""
    parts = re.fullmatch(r"([^()\[\]]*)((?:[(\[][^()\[\]]*[)\]] ?){0,3})", said := said.strip())
    if parts is None or not keyed(parts[1]):
        raise NonsenseError(f"“{said[:40]}” is unclear. Type a place as “Vienna (Austria)”.")
    name, is_sea, notes = read_name(parts[1]), None, []
    for note in map(str.strip, re.split(rf"[()\[\],;]| {DASH} ", parts[2])):
        if keyed(note) in (*SEAS, "land"):
            is_sea = keyed(note) != "land"
        elif keyed(_HELD.sub("", note)) not in NOBODY:
            notes.append(note)
    sure = [note for note in notes if _HELD.search(note) or is_nation(note)]
    holder = next(iter(sure or [note for note in notes if _may_hold(note, name)]), "")
    left_over = tuple(note for note in notes if note != holder)
    return Named(name, is_sea, holder and read_name(_HELD.sub("", holder)), left_over, not sure)


def _may_hold(note: str, place: str) -> bool:
    is_remark = note[0].isdecimal() or (note[0].islower() and place[0].isupper())
    is_note = is_feature(note) or "capital" in keyed(note).split()
    return not is_note and (not is_remark or is_like_a_side(note))
