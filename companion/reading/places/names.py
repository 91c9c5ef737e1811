"""One place as it is typed: its name, and what the brackets after it say."""

import re
from dataclasses import dataclass

from companion.reading.lines import DASH, keyed
from companion.reading.nations import is_like_a_side, is_nation
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_name

SEAS = ("sea", "ocean", "water", "lake", "mer", "meer")
NOBODY = ("", "none", "neutral", "nobody", "n a", "unclaimed", "no one")
_FEATURE = re.compile(
    r"(?:capital|port|harbou?r|fortress|fort|fortified|castle|city|town|village|depot|supply|base"
    r"|naval|coast|coastal|inland|island|mountain|mountainous|hill|forest|wood|marsh|swamp|desert"
    r"|plain|river|bridge|ford|ferry|pass|crossing|road|rail|railway|track|route|junction|objective"
    r"|start|major|minor|main|good|bad|poor|rough|day|week|hour|move|turn|march|marche|mile|km|vp"
    r"|point|pt|one|two|three|four|five|way|half|by|via|of|and|a|the|\d\w*)s?"
)
_HELD = re.compile(r"(?i)^(?:(?:held|owned|controlled|occupied) by|holder:|owner:) | held$")
_DISTANCE = re.compile(
    rf"(?i)(?:^|,? |(?: {DASH}) )(\d[\d.]{{0,5}} ?(?:days?|weeks?|hours?|moves?|turns?|miles?|km))$"
)
_SEA = re.compile(r"(?<!\bon)(?<!\bthe)(?<!\bby) (?:sea|ocean)$|^(?:sea of|mer) ")
_WATER = re.compile(r"^(?:(?:gulf|bay|straits?) of|lake) | (?:gulf|channel|straits?)$")


@dataclass(frozen=True)
class Named:
    name: str
    is_sea: bool | None = None  # if it says
    holder: str = ""
    left_out: tuple[str, ...] = ()


def is_feature(note: str) -> bool:
    """Such as "capital" or "2 days by rail", which a map has no use for."""
    words = keyed(re.sub(r"(?i)\b(?:by|via) sea\b|\bsea (?=\w)", "by ", note)).split()
    return bool(words) and all(map(_FEATURE.fullmatch, words))


def is_distance(said: str) -> bool:
    return bool(_DISTANCE.match(said))


def sounds_like_sea(name: str, holder: str) -> bool:
    """The Adriatic Sea is one, and Southend-on-Sea is not. Nor is a Lake Charles that is held."""
    return bool(_SEA.search(keyed(name)) or (_WATER.search(keyed(name)) and not holder))


def read_place(said: str) -> Named:
    left_out = []
    if distance := _DISTANCE.search(said := said.strip()):
        said, left_out = said[: distance.start()], [distance[1]]
    parts = re.fullmatch(r"([^()\[\]]*)((?:[(\[][^()\[\]]*[)\]] ?){0,3})", said)
    if parts is None or not keyed(parts[1]):
        raise NonsenseError(f"“{said[:40]}” is unclear. Type a place as “Vienna (Austria)”.")
    name, is_sea, holders = read_name(parts[1]), None, []
    for typed in re.split(rf"[()\[\],;]| {DASH} ", parts[2]):
        note = _HELD.sub("", typed.strip())
        if keyed(note) in (*SEAS, "land"):
            is_sea = keyed(note) != "land"
        elif keyed(note) not in NOBODY:
            holder = note if note != typed.strip() else _holder(note, name)
            holders += [read_name(holder)] if holder else []
            left_out += [] if holder else [note]
    if len(holders) > 1:
        raise NonsenseError("A place has only one holder.")
    return Named(name, is_sea, "".join(holders), tuple(left_out))


def _holder(note: str, place: str) -> str:
    if is_feature(note):
        return ""
    rest = " ".join(word for word in note.split() if not is_feature(word))
    if "capital" in keyed(note).split():  # "capital of Austria"
        return rest if is_nation(rest) or " of " in note else ""
    is_remark = note[0].isdecimal() or (note[0].islower() and place[0].isupper())
    return "" if is_remark and not is_like_a_side(note) else note
