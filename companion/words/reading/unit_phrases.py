"""Units in a player's own words: "6 x Line Infantry (muskets) @ 4SP and a battery"."""

import re

from companion.rules.errors import NonsenseError
from companion.words.reading.list_lines import DASH, FIGURE, outside_brackets
from companion.words.reading.troops import Guesser
from companion.words.reading.unit_drafts import Draft, stands_of, whole

LONGEST_PHRASE = 400
STANDS = r"(?:stands?|bases?|elements?|socles?|basen)"
MEN = r"(?:men|man|hommes|mann|soldiers|troopers|strong)"
ORDINAL = re.compile(r"(?i)\d{1,3}(?:st|nd|rd|th|e|er|re|[eè]me|[eè]re|te|\.)(?!\w)|\d+/\d+\w\w")

_START = r"(?<![\w.,/'])"
_PTS = r"(?:sps?|pts?|points?|punkte|pkt|pl|cp)\b"
_POINTS = re.compile(
    rf"(?i)[@=] ?{FIGURE}(?: ?{_PTS})?(?! ?(?:{STANDS}|{MEN}|\d))(?: each)?"
    rf"|(?:\bat )?{_START}{FIGURE} ?{_PTS}\.?(?: each| per \w+)?|\b{_PTS} ?[:=] ?{FIGURE}"
)
_MEASURE = re.compile(
    rf"(?i){_START}(?P<figure>{FIGURE}) ?(?:[x\u00d7] ?)?(?:(?P<stands>{STANDS})|{MEN})\b(?!-)"
    rf"(?: each| of\b)?|\b(?:(?P<stands_first>{STANDS})|men) ?[:=] ?(?P<after>{FIGURE})"
)
_TIMES = re.compile(
    r"(?i)^(\d{1,9}) ?(?:[x*](?![a-z])|\u00d7|(?<=\d)x) ?|(?:(?<!\w)x|\u00d7) ?(\d{1,9})(?![\w.,])"
    r"|(?<= )(\d{1,9}) ?[x\u00d7]$"
)
_BRACKETS = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_BARE = re.compile(
    rf"(?i)^({FIGURE})(?: |$)(?!pdr|pounder|mm|cm|inch|lb)|(?<!\bno)(?<!\bn[or]\.)[ :]({FIGURE})$"
)
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
            "eleven", "twelve")  # fmt: skip
_SPELT = re.compile(rf"(?ai)^(?:{'|'.join(_NUMBERS)})(?= )|\b(?:{'|'.join(_NUMBERS)})(?= {STANDS})")
_BETWEEN = re.compile(
    r"(?i)(?<!\d),|,(?!\d{3}\b|\d ?(?:k|stands?)\b)|[;|]| (?:and|et|und|&|\+|plus) "
)
_DETAIL = re.compile(rf": ?| {DASH} | (?:armed )?with ")
_QUALITY = re.compile(
    r"(?i)elite|veterans?|raw|green|regulars?|trained|conscripts?|average|poor|light|heavy|drilled"
)
_EDGES = " ,;:.-\u2013\u2014"


def without_points(said: str) -> str:
    return re.sub(r"[(\[][ ,]*[)\]]", "", _POINTS.sub("", said)).strip(_EDGES)


def read_phrase(said: str) -> Draft:
    """One unit, or with no name one detail of a unit."""
    if len(said) > LONGEST_PHRASE:
        raise NonsenseError("It is too long for one unit.")
    draft = Draft("", has_points=bool(_POINTS.search(said)))
    if re.search(rf"(?:^|[ (:]){DASH}\d|\d ?(?:{DASH}|to) ?\d+ ?(?:{STANDS}|{MEN}|x|\)|$)", said):
        raise NonsenseError("Its size is not one whole number.")
    said = _SPELT.sub(lambda n: str(_NUMBERS.index(n[0].lower()) + 1), _POINTS.sub("", said))
    said = _measured(said, draft)
    for found in _BRACKETS.finditer(said):
        note = (found[1] or found[2] or "").strip(_EDGES)
        for part in filter(None, map(str.strip, re.split(r"[,;] |,(?!\d)", note))):
            if not re.fullmatch(rf"x ?\d+|{FIGURE}", part):
                draft.notes.append(part)
            elif part.startswith("x"):
                said += f" {part}"
            elif draft.bracketed is None:
                draft.bracketed = whole(part)
            else:
                raise NonsenseError("It has two numbers in brackets.")
    said = " ".join(_BRACKETS.sub(" ", said).split()).strip(_EDGES)
    if times := _TIMES.search(said):
        draft.times = int(times[1] or times[2] or times[3])
        said = _cut(said, times)
    # Beside a stated size, the 5 of "Company 5 (3 stands)" is part of the name.
    elif (
        (bare := _BARE.search(said))
        and draft.stands is None
        and (bare[1] or draft.bracketed is None)
    ):
        draft.bare = whole(bare[1] or bare[2])
        said = _cut(said, bare)
    name, *details = _DETAIL.split(said)
    draft.notes += [detail.strip(_EDGES) for detail in details]
    if _TIMES.search(name) or any(re.match(r"\d+(?: ?x)?(?: |$)", note) for note in details):
        raise NonsenseError("It has two counts. Give each unit its own line.")
    name = re.sub(r"^(?:An?|an?) (?=[a-z])|^an? | of$", "", name.strip(_EDGES)).strip('"“”')
    draft.name = name[:1].upper() + name[1:]
    return draft


def _measured(said: str, draft: Draft) -> str:
    found = list(_MEASURE.finditer(said))
    stands = [whole(m["figure"] or m["after"]) for m in found if m["stands"] or m["stands_first"]]
    men = [m["figure"] or m["after"] for m in found if not (m["stands"] or m["stands_first"])]
    if len(stands) > 1 or len(men) > 1:
        raise NonsenseError("It has two sizes. Give each unit its own line.")
    if found:
        draft.stands = stands[0] if stands else stands_of(whole(men[0]))
    return _MEASURE.sub(" ", said)


def _cut(said: str, found: re.Match[str]) -> str:
    return f"{said[: found.start()]} {said[found.end() :]}".strip(_EDGES)


def read_phrases(said: str, guesser: Guesser) -> list[Draft]:
    """The units of a line, where a comma may start another unit or a detail of the last."""
    pieces = outside_brackets(said, _BETWEEN)
    drafts: list[Draft] = []
    previous = ""
    for joint, piece in zip(["", *pieces[1::2]], pieces[::2], strict=True):
        if not piece:
            continue
        new = read_phrase(re.sub(r"^and ", "", piece))
        last = drafts[-1] if drafts else None
        is_counted = new.times is not None or new.bare is not None
        if last is None:
            drafts.append(new)
        elif not new.name or (not is_counted and _is_detail(new, last, guesser)):
            _add_detail(last, new)
        elif joint.startswith(" ") and not is_counted and not (last.is_sized and new.is_sized):
            if re.match(r"an? ", piece):
                drafts.append(new)
            else:  # "Horse and Foot Guards"
                piece = previous + joint + piece
                drafts[-1] = read_phrase(piece)
        elif all(each.is_sized or guesser.knows(each.name) for each in (last, new)):
            drafts.append(new)
        else:
            raise NonsenseError(
                f"It is unclear whether “{new.name[:40]}” is another unit. A table needs a header."
            )
        previous = piece if drafts[-1] is new or joint.startswith(" ") else f"{previous} ({piece})"
    return drafts


def _is_detail(new: Draft, last: Draft, guesser: Guesser) -> bool:
    if new.is_sized and last.is_sized:
        return False
    if troop := guesser.troops.named(new.name):
        # "8 x infantry, cavalry" is two units, and "1st Sofia, Infantry" one.
        if guesser.troops.named(last.name):
            return False
        return last.times is None or guesser.troops.suggested(last.name) in ("", troop)
    is_weapon = guesser.weapons.named(new.name) or (
        guesser.weapons.is_word(new.name) and not guesser.troops.is_word(new.name)
    )
    return bool(is_weapon or _QUALITY.fullmatch(new.name))


def _add_detail(unit: Draft, detail: Draft) -> None:
    for size in ("stands", "times", "bare", "bracketed"):
        if (value := getattr(detail, size)) is not None:
            if getattr(unit, size) not in (None, value):
                raise NonsenseError("It has two sizes. Give each unit its own line.")
            setattr(unit, size, value)
    unit.notes += filter(None, [detail.name, *detail.notes])
    unit.has_points |= detail.has_points
