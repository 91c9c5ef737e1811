"""What words that are no order may say about the orders around them."""

import re

from companion.reading.orders.clauses import verb_at
from companion.reading.orders.manners import manners
from companion.reading.orders.moves import Move, unmarked
from companion.reading.orders.names import Names, Phrase

# These take something back wherever they stand, even in a reason.
_RETRACTS = re.compile(
    r"(?i)\b(?:i meant|no,? wait|wait,? no|actually,? no|make that|correction|typo|second thoughts?"
    r"|never ?mind|changed? (?:of plan|my mind)|my (?:mistake|bad)|should (?:read|say|have (?:been|said))"
    r"|(?:cancel|ignore|scratch|scrap|strike|forget|belay|disregard|change|undo)"
    r" (?:that|this|my|the (?:above|last))\b(?! (?:the|we|they)\b)"
    r"|take (?:that|it) back\W*$|oops|whoops)\b"
)
_CHANGES = re.compile(
    r"(?i)\b(?:cancel\w{0,3}|ignore|disregard|instead)\b|^\W*(?:via|then|or|edit|only if|unless)\b"
    r"|\bwrong (?:place|province|army|order|way|nation|number)\b"
)
# These do only if something of the game follows: "Sorry, Kozani", but not "Sorry I am late".
_HESITATES = re.compile(
    r"(?i)(?:^|[,;.!(] ?|- )(?:(?:but|oh|ah|ok|ps)\W{1,2})?(?:sorry|wait|actually|hang on|hold on|i mean"
    r"|meant|make it|(?:or )?rather|no(?=[,.!]| -)|erm?|um+|hm+)\b"
)
_AMENDS = re.compile(
    r"(?i)\b(?:not|no|meant?|change|switch|swap|rather|should be|wrong|make (?:it|them))\b"
)
_WAS_FOR = re.compile(
    r"(?i)(?:sorry,? )?(?:that|those|the above)(?: is| are| was| were|['\u2019]s) (?:for|from)\b"
)
_PRESENTS = re.compile(
    r"(?i)\b(?:orders?|these|those|mine|here(?: are| is|['\u2019]s)|following|below"
    r"|(?:this|that)(?: is|['\u2019]s| was) for)\b|:$"
)
_HANDS_OVER = re.compile(
    r"(?i)\b(?:playing|behalf|forward(?:ed|ing)|fwd|as for|now for|over to|(?:sent|texted|came) (?:me|in|from|by)"
    r"|(?:these|those|this|orders|here)\b.{0,30}\bfrom"
    r"|(?:sent|sends) (?:these|this)|(?:his|her|their|\w{1,30}['\u2019]s) orders)\b"
    r"|^(?:and |now )?from\b|\b(?:says|writes|wrote)\W*$"
)
_LITTLE_WORDS = (
    "to via through by or and not no the a an in into at on of for from with against vs as now "
    "it is only just please k men thousand each x"
)
_PARTICLES = frozenset(_LITTLE_WORDS.split())


def corrects(phrase: Phrase, names: Names) -> bool:
    """Whether a line of its own may change an order that went before."""
    text = phrase.text
    if second_thought(phrase, names) or _CHANGES.search(text):
        return True
    if is_bare(phrase, names) and _has_detail(phrase, names):  # "*Kozani"
        return True
    if phrase.words in (("no",), ("wait",), ("hang", "on"), ("hold", "on")):
        return True
    if _WAS_FOR.match(text) and nations_in(phrase, names):
        return True
    is_amended = _AMENDS.search(text) or _HESITATES.search(text)
    return bool(is_amended) and len(phrase.words) < 9 and _has_detail(phrase, names)


def second_thought(phrase: Phrase, names: Names) -> bool:
    if _RETRACTS.search(phrase.text):
        return True
    found = _HESITATES.search(phrase.text)
    return bool(found and _has_detail(Phrase(phrase.text[found.end() :]), names))


def _has_detail(phrase: Phrase, names: Names) -> bool:
    """A place, an army, a number of men or an action."""
    phrase = Phrase(unmarked(phrase.text)[0])
    return bool(
        names.places.within(phrase)
        or names.forces.within(phrase)
        or re.search(r"(?i)\d(?: ?k\b|,?000\b| men\b)|\d ?/ ?\d\d?\W*$|^\W*\d+\W*$", phrase.text)
        or any(manners(phrase, names))
        or any(_is_action(phrase, at) for at in range(min(len(phrase.words), 6)))
        or (len(phrase.words) == 1 and names.places.slip(phrase.words[0]))
    )


def _is_action(phrase: Phrase, at: int) -> bool:
    verb = verb_at(phrase, at)
    return bool(
        verb
        and phrase.word(verb.end - 1) not in ("move", "moves", "go", "join")
        and phrase.word(verb.end) != "of"
    )


def is_bare(phrase: Phrase, names: Names) -> bool:
    """Whether it is only names, numbers and kinds of action, which argue nothing."""
    at, is_particles = 0, True
    ends = {manner.start: manner.end for manner in manners(phrase, names)}
    while at < len(phrase.words):
        end = max(index.at(phrase, at)[1] for index in (names.places, names.forces, names.nations))
        end = max(end, ends.get(at, 0), at + phrase.words[at][:1].isdecimal())
        if end == at and phrase.words[at] not in _PARTICLES:
            return False
        at, is_particles = max(end, at + 1), is_particles and end == at
    return not is_particles


def nations_in(phrase: Phrase, names: Names) -> set[str]:
    """Misspelt ones too."""
    slips = (nation for word in phrase.words for nation in names.nations.slip(word))
    return {*names.nations.within(phrase), *slips}


def hands_over(text: str) -> bool:
    """Whether it may say that what follows is someone else's."""
    return bool(_HANDS_OVER.search(text))


def presents(text: str) -> bool:
    """Whether it speaks of the orders, as "Here are mine" does."""
    return bool(_PRESENTS.search(text))


def move_in(text: str) -> Move | None:
    """The move that a line gives to orders. "See you next week" gives none."""
    rest, move = unmarked(text)
    if move is None or move.numbers or presents(text) or len(Phrase(rest).words) < 2:
        return move
    return move if re.search(r"(?i)\bfor (?:the )?(?:next|following) (?:move|turn)", text) else None


def stands_alone(text: str, names: Names) -> bool:
    """Whether a line that might carry on the order above is surely a remark of its own."""
    phrase = Phrase(text)
    if re.match(r"(?i)(?:as for|as|but|and|now)\b", text) and text.endswith(":"):
        return True
    speaks_of_orders = hands_over(text) or presents(text)
    return bool(
        speaks_of_orders and (move_in(text) or (hands_over(text) and nations_in(phrase, names)))
    )
