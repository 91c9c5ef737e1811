"""What words that are no order may say about the orders around them."""

import re

from companion.reading.orders.clauses import WORDS, manners
from companion.reading.orders.moves import Move, unmarked
from companion.reading.orders.names import Names, Phrase

# These only turn an order into a query. Chatter that they miss is shown beside the order, so they
# need not grow. The first hold even in a reason.
_RETRACTS = re.compile(
    r"(?i)\b(?:i meant|no,? wait|make that|correction|oops|(?:cancel|ignore|scratch) (?:that|this|my))\b"
)
_CHANGES = re.compile(r"(?i)\b(?:cancel\w{0,3}|instead|wrong|(?:that|those) (?:was|were) for)\b")
# These do only beside something of the game: "Sorry, Kozani", but not "Sorry I am late".
_HESITATES = re.compile(
    r"(?i)(?:^|[,;.!(] ?|- )(?:sorry|wait|actually|make it|rather|no(?=[,.!]))\b"
)
# It speaks of the orders, as "Here are mine" does.
PRESENTS = re.compile(
    r"(?i)\b(?:orders?|these|those|mine|here(?: are| is|['\u2019]s)|following|below"
    r"|(?:this|that)(?: is|['\u2019]s| was) for)\b|:$"
)
# What follows may be someone else's.
HANDS_OVER = re.compile(
    r"(?i)\b(?:playing|behalf|forward(?:ed|ing)|fwd|as for|now for|over to|(?:sent|texted|came) (?:me|in|from|by)"
    r"|(?:these|those|this|orders|here)\b.{0,30}\bfrom"
    r"|(?:sent|sends) (?:these|this)|(?:his|her|their|\w{1,30}['\u2019]s) orders)\b"
    r"|^(?:and |now )?from\b|\b(?:says|writes|wrote)\W*$"
)


def corrects(phrase: Phrase, names: Names) -> bool:
    """Whether a line of its own, such as `*Kozani` or `cancel that`, may change an order."""
    if _RETRACTS.search(phrase.text) or _CHANGES.search(phrase.text):
        return True
    return bool(_HESITATES.search(phrase.text) or is_bare(phrase, names)) and _has_detail(
        phrase, names
    )


def second_thought(phrase: Phrase, names: Names) -> bool:
    """`It is dry. Sorry, Kozani` has one."""
    if _RETRACTS.search(phrase.text):
        return True
    found = _HESITATES.search(phrase.text)
    return bool(found and _has_detail(Phrase(phrase.text[found.end() :]), names))


def _has_detail(phrase: Phrase, names: Names) -> bool:
    """A place, an army, a number of men, or a kind of march or battle."""
    phrase = Phrase(unmarked(phrase.text)[0])
    return bool(
        names.places.within(phrase)
        or names.forces.within(phrase)
        or re.search(r"(?i)\d(?: ?k\b|,?000\b| men\b)|\d ?/ ?\d\d?\W*$|^\W*\d+\W*$", phrase.text)
        or any(manners(phrase, names))
        or any(map(names.places.slip, phrase.words[:3]))
    )


def is_bare(phrase: Phrase, names: Names) -> bool:
    """Whether it is only names, numbers and kinds of action, which argue nothing."""
    at, is_particles = 0, True
    ends = {manner.start: manner.end for manner in manners(phrase, names)}
    while at < len(phrase.words):
        end = max(index.at(phrase, at)[1] for index in (names.places, names.forces, names.nations))
        end = max(end, ends.get(at, 0), at + phrase.words[at][:1].isdecimal())
        if end == at and phrase.words[at] not in WORDS["particles"]:
            return False
        at, is_particles = max(end, at + 1), is_particles and end == at
    return not is_particles


def nations_in(phrase: Phrase, names: Names) -> set[str]:
    """Misspelt ones too."""
    slips = (nation for word in phrase.words for nation in names.nations.slip(word))
    return {*names.nations.within(phrase), *slips}


def move_in(text: str) -> Move | None:
    """The move that a line gives to orders. "See you next week" gives none."""
    rest, move = unmarked(text)
    if move is None or move.numbers or PRESENTS.search(text) or len(Phrase(rest).words) < 2:
        return move
    return move if re.search(r"(?i)\bfor (?:the )?(?:next|following) (?:move|turn)", text) else None


def stands_alone(text: str, names: Names) -> bool:
    """Whether a line that might carry on the order above is surely a remark of its own."""
    if re.match(r"(?i)(?:as|but|and|now)\b", text) and text.endswith(":"):
        return True
    if HANDS_OVER.search(text):
        return bool(move_in(text) or nations_in(Phrase(text), names))
    return bool(PRESENTS.search(text) and move_in(text))
