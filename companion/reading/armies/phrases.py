"""Units in a player's own words: "6 x Line Infantry (muskets) @ 4SP and a battery"."""

import re

from companion.reading.armies.drafts import BODIES, Draft, counts_units, stands_of, whole
from companion.reading.armies.runs import (
    CALIBRE,
    NUMBERS,
    TWO_COUNTS,
    check_one_unit,
    run_of_units,
)
from companion.reading.armies.troops import Guesser
from companion.reading.lines import DASH, FIGURE, outside_brackets
from companion.rules.errors import NonsenseError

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
    rf"(?i)(?:\b(?:of|at|with) |@ ?)?(?:{_START}|(?<=\dx))(?P<figure>{FIGURE})(?:-| ?(?:[x\u00d7] ?)?)"
    rf"(?:(?P<stands>{STANDS})|{MEN})\b(?!-)(?: strong\b)?(?: of\b)?"
    rf"|\b(?:(?P<stands_first>{STANDS})|men) ?[:=] ?(?P<after>{FIGURE})"
)
_EACH = re.compile(
    rf"(?i)\b(?:(?:in )?each|apiece|ea|chacune?|je)\b\.?(?: (?:of|with|has)(?= \d))?"
    rf"|(?:(?<=stands)|(?<=bases)|(?<=men))(?: per |/| an? )(?!{STANDS})[a-z]+"
)
_IN_ALL = re.compile(r"(?i)\b(?:in all|(?:in )?total(?:ling)?|altogether|between them)\b")
_OF_EACH = re.compile(rf"(?i)(?:^| )(\d{{1,3}})(?: ?[x\u00d7]| ?[x\u00d7]? {BODIES})$")
_TIMES = re.compile(
    r"(?i)^(\d{1,9}) ?(?:[x*](?![a-z])|\u00d7|(?<=\d)x) ?|(?:(?<!\w)x|\u00d7) ?(\d{1,9})(?![\w.,])"
    r"|(?<= )(\d{1,9}) ?[x\u00d7]$"
)
_BRACKETS = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_BARE = re.compile(rf"(?i)^({FIGURE})(?: |$)(?!{CALIBRE})|(?<!\bno)(?<!\bn[or]\.)[ :]({FIGURE})$")
_SPELT = re.compile(
    rf"(?ai)^(?:{'|'.join(NUMBERS)})(?= )|\b(?:{'|'.join(NUMBERS)})(?=[ -]{STANDS}| {BODIES})"
)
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
    said = re.sub(rf"(?i)^({'|'.join(NUMBERS)}) (?=\d{{3}} men)", r"\1 x ", said)
    said = _SPELT.sub(lambda n: str(NUMBERS.index(n[0].lower()) + 1), _POINTS.sub("", said))
    if re.search(r"\d", said):
        draft.is_each, draft.is_in_all = bool(_EACH.search(said)), bool(_IN_ALL.search(said))
        said = _IN_ALL.sub(" ", _EACH.sub(" ", said))
    said = _measured(" ".join(said.split()), draft)
    for found in _BRACKETS.finditer(said):
        note = (found[1] or found[2] or "").strip(_EDGES)
        for part in filter(None, map(str.strip, re.split(r"[,;] |,(?!\d)", note))):
            if draft.stands is not None and (several := _OF_EACH.match(part)):
                said += f" x{several[1]}"  # "Hussars (2 squadrons of 3 stands)"
                draft.notes.append(part[several.end(1) :])
            elif not re.fullmatch(rf"x ?\d+|{FIGURE}", part):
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
    elif draft.stands is not None:
        said = _beside_a_size(said, draft)
    name, *details = _DETAIL.split(said)
    draft.notes += [detail.strip(_EDGES) for detail in details]
    if _TIMES.search(name) or any(re.match(r"\d+(?: ?x)?(?: |$)", note) for note in details):
        raise NonsenseError(TWO_COUNTS)
    name = re.sub(r"^(?:An?|an?) (?=[a-z])|^an? | of$", "", name.strip(_EDGES)).strip('"“”')
    draft.name = name[:1].upper() + name[1:]
    return draft


def _beside_a_size(said: str, draft: Draft) -> str:
    """The 2 of "2 battalions (4 stands each)" counts units, and that of "2 Para" does not."""
    bare = _BARE.match(said)
    if bare and bare[1] and counts_units(draft, said):
        draft.times = whole(bare[1])
        return _cut(said, bare)
    if several := _OF_EACH.search(said):
        draft.times = int(several[1])
        return _cut(said, several)
    if bare and bare[1]:
        draft.guesses.append(f"{bare[1]} taken as part of its name")
    return said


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
    runs = (
        (";" if n else joint, part)
        for joint, piece in zip(["", *pieces[1::2]], pieces[::2], strict=True)
        for n, part in enumerate(_run(piece, guesser))
    )
    for joint, piece in runs:
        if not piece:
            continue
        new = read_phrase(re.sub(r"^and ", "", piece))
        last = drafts[-1] if drafts else None
        is_counted = new.times is not None or new.bare is not None
        if last is None:
            drafts.append(new)
        elif _is_how_many(new, last):
            last.times, last.stands, last.is_each = new.times, new.stands, new.is_each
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
    for draft in drafts:
        check_one_unit(draft, guesser)
    return drafts


def _run(piece: str, guesser: Guesser) -> list[str]:
    try:
        return run_of_units(piece, read_phrase, guesser)
    except NonsenseError:  # reading it whole names the cause
        return [piece]


def _is_how_many(new: Draft, last: Draft) -> bool:
    """As in "Hussars, 2 squadrons of 3 stands"."""
    is_counted = new.times is not None and new.stands is not None
    return is_counted and not last.is_sized and is_only_bodies(new)


def is_only_bodies(draft: Draft) -> bool:
    """It says "2 squadrons", and not of what."""
    return bool(re.fullmatch(BODIES, draft.name.lower()))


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
    unit.is_each |= detail.is_each
    unit.is_in_all |= detail.is_in_all
