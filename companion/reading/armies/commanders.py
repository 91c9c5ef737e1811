"""Lines of an army list that name a commander."""

import re

from companion.reading.armies.drafts import Draft
from companion.reading.armies.phrases import without_points
from companion.reading.lines import keyed

_POST = (
    r"(?:commanders?|commandant|commanding officer|c in c|cinc|leaders?|generals?|hq|headquarters"
    r"|kommandeur|befehlshaber|warlord|in chief|staff(?: group)?)"
)
_RANK = (
    r"(?:gen|genl|general\w{3,9}|(?:field ?|feld)?marsc?hall?|marechal|fm|brigadier|brig|colonel"
    r"|col|oberst|major|maj|captain|capt|lieutenant|lt|admiral|emperor|kaiser|tsar|sultan|emir|king"
    r"|queen|(?:crown )?prince|prinz|(?:arch|grand )?duke|count|earl|baron|lord|sir|command|co"
    r"|commanded by|led by)"
)
_COMMANDER = re.compile(rf"^(?:{_POST}|{_RANK})\b|\b(?:{_POST}|pasha|bey|marshal|colonel)$")
# "General Gordon's army" and the "King's Own" are not the man himself.
_OTHER = re.compile(r"\w s\b|(?<!of the )\b(?:army|forces?|regiment|reserve|notes?|rules)$")
_SECTION = re.compile(rf"{_POST}|command")


def is_commander(said: str) -> bool:
    """`General Bazaine`, `Commander: Bazaine` or `Osman Pasha`."""
    whole = without_points(said)
    return any(
        _COMMANDER.search(keyed(part)) and not _OTHER.search(keyed(re.split(r"[,(]", part)[0]))
        for part in (whole.partition(":")[0], whole)
    )


def is_post(said: str) -> bool:
    """Only the word, with nobody's name."""
    return bool(_SECTION.fullmatch(keyed(said)))


def command_unit(said: str) -> Draft:
    name = without_points(said).replace(": ", " ")
    return Draft(name[:1].upper() + name[1:], guesses=["a command unit, not a side"])
