"""Units in a player's own words: "6 x Line Infantry (muskets) @ 4SP and a battery"."""

import re
from contextlib import suppress

from companion.reading.armies.drafts import Draft, whole
from companion.reading.armies.troops import Guesser
from companion.reading.lines import DASH, FIGURE, outside_brackets
from companion.rules.errors import NonsenseError

LONGEST_PHRASE = 400
TWO_COUNTS = "It has two counts. Give each unit its own line."
NUMBERS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
STANDS = r"(?:stands?|bases?|elements?|socles?|basen)"
MEN = r"(?:men|man|hommes|mann|soldiers|troopers|strong)"
BODIES = (
    r"\b(?:(?:battalion|bataillon|squadron|escadron|r[eé]giment|brigade|platoon|section|unit"
    r"|detachment|warband|cohort|bn|btn|sqn|regt)s|(?:batter|compan)ies)\b"
)
ORDINAL = re.compile(r"(?i)\d{1,3}(?:st|nd|rd|th|e|er|re|[eè]me|[eè]re|te|\.)(?!\w)|\d+/\d+\w\w")

_CALIBRE = r"(?:pdr|pounder|mm|cm|inch|lb)"
_START = r"(?<![\w.,/'])"
PTS = r"(?:sps?|pts?|points?|punkte|pkt|pl|cp)\b"
_POINTS = re.compile(
    rf"(?i)@ ?\d+ ?x ?\d+ ?(?==)|[@=] ?{FIGURE}(?: ?{PTS})?(?! ?(?:{STANDS}|{MEN}|\d))(?: each)?"
    rf"|(?:\bat )?{_START}{FIGURE} ?{PTS}\.?(?: each| per \w+)?|\b{PTS} ?[:=] ?{FIGURE}"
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
    r"(?i)^(\d{1,9}) ?(?:[x*](?![a-z])|\u00d7|(?<=\d)x) ?|(?:(?<!\w)x|\u00d7) ?(\d{1,9})"
    rf'(?![\w.,"]|[ -]{_CALIBRE})|(?<= )(\d{{1,9}}) ?[x\u00d7]$'
)
_BRACKETS = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_BARE = re.compile(rf"(?i)^({FIGURE})(?: |$)(?!{_CALIBRE})|(?<!\bno)(?<!\bn[or]\.)[ :]({FIGURE})$")
_SPELT = re.compile(rf"(?ai)^(?:{NUMBERS})(?= )|\b(?:{NUMBERS})(?=[ -]{STANDS}| {BODIES})")
# An "and" parts two units only beside a size, so that "Horse and Foot Guards" is one.
_AND = r" (?:and|et|und|&|\+|plus) "
_BETWEEN = re.compile(
    rf"(?i)(?<!\d),|,(?!\d{{3}}\b|\d ?(?:k|stands?)\b)|[;|]|{_AND}(?=\d|(?:an?|{NUMBERS}) )"
    rf"|(?:(?<=[\d_])|(?<=stands)|(?<=bases)|(?<= men)){_AND}"
)
_COUNT = rf"(?:\d{{1,3}} ?[x\u00d7] ?|(?:\d{{1,3}}|{NUMBERS}) (?!x |{_CALIBRE}))(?=[^\W\d])"
_GAP = rf"(?<!\bof)(?<!\bno)(?<!\bno\.)(?<!\bmk)(?<!with)(?<![:\d])(?: {DASH})? "
_BEFORE_A_COUNT = re.compile(rf"(?i){_GAP}(?={_COUNT})")
_SLASH = re.compile(r"(?<!\d)(?<!\bw)[/\\+]|[/\\+](?!\d)(?<!\bw/)|[•·]")
_DETAIL = re.compile(rf": ?| {DASH} | (?:armed )?with ")
_EDGES = " ,;:.-\u2013\u2014"


def without_points(said: str) -> str:
    return re.sub(r"[(\[][ ,]*[)\]]", "", _POINTS.sub("", said)).strip(_EDGES)


def read_phrase(said: str) -> Draft:
    """`6 x Line (muskets) @ 4SP` is Line, 6 times, with a note. `3 stands` has no name."""
    if len(said) > LONGEST_PHRASE:
        raise NonsenseError("It is too long for one unit.")
    draft = Draft("", has_points=bool(_POINTS.search(said)))
    if re.search(rf"(?:^|[ (:]){DASH}\d|\d ?(?:{DASH}|to) ?\d+ ?(?:{STANDS}|{MEN}|x|\)|$)", said):
        raise NonsenseError("Its size is not one whole number.")
    said = _SPELT.sub(lambda n: str(NUMBERS.split("|").index(n[0].lower()) + 1), said)
    said = _POINTS.sub("", said)
    if re.search(r"\d", said):
        draft.is_each, draft.is_in_all = bool(_EACH.search(said)), bool(_IN_ALL.search(said))
        said = _IN_ALL.sub(" ", _EACH.sub(" ", said))
    said = _counted(_unbracketed(_measured(" ".join(said.split()), draft), draft), draft)
    name, *details = _DETAIL.split(said)
    draft.notes += [detail.strip(_EDGES) for detail in details]
    if _TIMES.search(name):
        raise NonsenseError(TWO_COUNTS)
    name = re.sub(r"^(?:An?|an?) (?=[a-z])|^an? | of$", "", name.strip(_EDGES)).strip('"“”')
    draft.name = name[:1].upper() + name[1:]
    return draft


# Each of these three moves something from the words to the draft, and returns the rest.
def _measured(said: str, draft: Draft) -> str:
    found = list(_MEASURE.finditer(said))
    stands = [m["figure"] or m["after"] for m in found if m["stands"] or m["stands_first"]]
    men = [m["figure"] or m["after"] for m in found if not (m["stands"] or m["stands_first"])]
    if len(stands) > 1 or len(men) > 1:
        raise NonsenseError("It has two sizes. Give each unit its own line.")
    if men:
        draft.set_men(whole(men[0]))
    if stands:
        draft.stands = whole(stands[0])
    return _MEASURE.sub(" ", said)


def _unbracketed(said: str, draft: Draft) -> str:
    for note in map("".join, _BRACKETS.findall(said)):
        for part in filter(None, map(str.strip, re.split(r"[,;] |,(?!\d)", note.strip(_EDGES)))):
            if re.fullmatch(FIGURE, part) and draft.bracketed is None:
                draft.bracketed = whole(part)
            else:
                draft.notes.append(part)
    return " ".join(_BRACKETS.sub(" ", said).split()).strip(_EDGES)


def _counted(said: str, draft: Draft) -> str:
    """Beside a size, the 2 of `2 battalions` counts, but `2 Para` and `Company 5` are names."""
    bare = _BARE.search(said)
    is_of_units = draft.is_each or re.search(BODIES, said.partition(" of ")[0], re.IGNORECASE)
    if found := _TIMES.search(said):
        draft.times = int(found[1] or found[2] or found[3])
    elif bare and draft.stands is None and (bare[1] or draft.bracketed is None):
        found, draft.bare = bare, whole(bare[1] or bare[2])
    elif bare and bare[1] and is_of_units:
        found, draft.times = bare, whole(bare[1])
    elif draft.stands is not None and (found := _OF_EACH.search(said)):
        draft.times = int(found[1])
    elif bare and bare[1]:
        draft.guesses.append(f"{bare[1]} taken as part of its name")
    return f"{said[: found.start()]} {said[found.end() :]}".strip(_EDGES) if found else said


def read_phrases(said: str, guesser: Guesser) -> list[Draft]:
    """`Hussars, 3 stands, sabres, 2 x Guard` is two units: a comma may only add a detail."""
    drafts: list[Draft] = []
    for piece in filter(None, outside_brackets(said, _BETWEEN)[::2]):
        for new in _run(piece.removeprefix("and "), guesser):
            if drafts and _is_detail(new, drafts[-1], guesser):
                _add_detail(drafts[-1], new)
            else:
                drafts.append(new)
    for draft in drafts:
        parts = outside_brackets(draft.name, _BEFORE_A_COUNT)[::2] if draft.stands is None else []
        counts = [note for note in draft.notes if re.match(_COUNT, note)]
        if any(
            sum(bool(guesser.troops.suggested(p)) for p in some) > 1 for some in (parts, counts)
        ):
            raise NonsenseError(TWO_COUNTS)
        draft.guesses += (f"“{part}” taken as part of its name" for part in parts[1:2])
    return drafts


def _run(piece: str, guesser: Guesser) -> list[Draft]:
    """`6 infantry / 4 cavalry` and `6x foot 4x horse` are two, but `Foot / Horse x3` is one."""
    for gap in (_SLASH, _BEFORE_A_COUNT):
        if len(parts := outside_brackets(piece, gap)[::2]) > 1:
            with suppress(NonsenseError):  # reading it whole names the cause
                drafts = [read_phrase(part) for part in parts if part]
                is_plain = all(
                    d.name and (d.times or (d.bare and guesser.knows(d.name))) for d in drafts
                )
                if is_plain or (
                    gap is _SLASH and sum(d.is_sized + (not d.name) for d in drafts) > 1
                ):
                    return drafts
    return [read_phrase(piece)]


def is_only_bodies(draft: Draft) -> bool:
    """It says "2 squadrons", and not of what."""
    return bool(re.fullmatch(BODIES, draft.name.lower()))


def _is_detail(new: Draft, last: Draft, guesser: Guesser) -> bool:
    """`8 x infantry, cavalry` is two units, and `1st Sofia, Infantry` one."""
    if not new.name or (is_only_bodies(new) and new.stands and not last.is_sized):
        return True
    if new.is_counted or (new.is_sized and last.is_sized):
        return False
    if troop := guesser.troops.named(new.name):
        is_alike = last.times is None or guesser.troops.suggested(last.name) in ("", troop)
        return is_alike and not guesser.troops.named(last.name)
    if not (last.is_sized or guesser.knows(f"{last.name} {new.name}") or ORDINAL.match(last.name)):
        raise NonsenseError(f"“{new.name[:40]}” may be another unit. A table needs a header.")
    return bool(guesser.weapons.named(new.name)) or not guesser.troops.suggested(new.name)


def _add_detail(unit: Draft, detail: Draft) -> None:
    """Of two sizes the first stands, and so the second is left over."""
    for field, value in vars(detail).items():
        if getattr(unit, field) is None or value is True:
            setattr(unit, field, value)
    unit.notes += filter(None, [detail.name, *detail.notes])
