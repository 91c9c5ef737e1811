"""Who knows a secret, and the words by which a writer asks for one."""

import re

from companion.games.state.war import War
from companion.words.grammar import listed

_SECRECY = re.compile(
    r"(?i)\b(?:(?<!no )secre(?:t|tly|cy)|covert(?:ly)?|clandestine(?:ly)?|confidential(?:ly)?"
    r"|in (?:private|confidence)|private(?:ly|(?=\W*$| (?:orders?|proposal|action)|[:.!)\]]))"
    r"|(?:umpire|your eyes)(?:['\u2019]s eyes)? only|between (?:us|you and me)|off the record"
    r"|(?:don['\u2019]?t|do not) (?:tell|publish|reveal|announce|share)|tell no ?(?:one|body)"
    r"|not for (?:publication|the bulletin)|keep (?:this|it|that) (?:quiet|hidden|from|to yourself)"
    r"|unknown to|behind the scenes)\b"
)


def word_of_secrecy(text: str) -> str:
    found = _SECRECY.search(text)
    return found[0] if found else ""


def knowers(war: War, known_to: tuple[str, ...]) -> str:
    return listed(n.name for n in war.nations if n.id in known_to) or "the umpire alone"


def secret_words(war: War, known_to: tuple[str, ...] | None) -> str:
    return "" if known_to is None else f"Secret: known to {knowers(war, known_to)}"
