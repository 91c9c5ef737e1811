"""A proposal's chance before the roll, and why it came out as it did."""

from companion.rules.hurdles import Hurdle
from companion.rules.methods import Assessment
from companion.words.effects import needs_words
from companion.words.grammar import joined, percent


def odds_words(hurdle: Hurdle | bool) -> str:
    """Such as "6+ on 2D6 · 72%"."""
    if isinstance(hurdle, bool):
        return "succeeds" if hurdle else "fails"
    needs, dice = hurdle.needs - hurdle.plus, f"{hurdle.dice}D6"
    if hurdle.dice == 1:
        roll = needs_words(needs)
    elif hurdle.keep == "all":
        roll = f"{needs}+ on {dice}"
    else:
        roll = f"{needs}+, {hurdle.keep} of {dice}"
    return f"{roll} · {percent(hurdle.chance)}"


def score_words(hurdle: Hurdle, faces: tuple[int, ...]) -> str:
    """Such as "8 + 1 = 9, needing 7"."""
    score = hurdle.score(faces)
    shown = score - hurdle.plus
    dice = f"total {shown}" if hurdle.keep == "all" else f"the {hurdle.keep} die is {shown}"
    plus = f"{'+' if hurdle.plus > 0 else '-'} {abs(hurdle.plus)} = {score}" if hurdle.plus else ""
    return f"{joined(' ', dice, plus)}, needing {hurdle.needs}"


def remarks(found: Assessment) -> list[str]:
    """What the app points out, and the umpire gives a meaning to."""
    if not (found.hurdle and found.throw):
        return []
    hurdle, faces = found.hurdle, found.throw.faces
    score = hurdle.score(faces)
    said = {
        "a great success": hurdle.great is not None and score >= hurdle.great,
        "a bad failure": hurdle.bad is not None and score <= hurdle.bad,
        "a double invites an outside event": hurdle.doubles and len(set(faces)) == 1,
    }
    return [words for words, holds in said.items() if holds]
