"""A proposal's chance before the roll, and why it came out as it did."""

from companion.rules.dice import Throw
from companion.rules.hurdles import Hurdle
from companion.rules.methods import Assessment
from companion.words.effects import needs_words
from companion.words.grammar import joined, listed, percent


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


def with_modifier(modifier: int) -> str:
    return f"with a {modifier:+} modifier" if modifier else ""


def needing(throw: Throw, modifier: int) -> str:
    return joined(" ", f"needing {needs_words(throw.needs)}", with_modifier(modifier))


def plus_words(plus: int) -> str:
    return f"{'+' if plus > 0 else '-'} {abs(plus)}" if plus else ""


def case_words(found: Assessment) -> str:
    """What the judge gave, which is nothing where a proposal was simply allowed or refused."""
    has_a_case = found.throw or found.verdict or found.given or found.grade
    return found.why if has_a_case else ""


def reason_dice_words(found: Assessment) -> str:
    """Such as "the reasons rolled 4, 1 and 6, faulty on 1". It is empty where a person judged."""
    if not found.reason_dice:
        return ""
    faulty = listed(map(str, range(1, found.faulty_on + 1)), "or")
    return f"the reasons rolled {listed(map(str, found.reason_dice))}, faulty on {faulty}"


def score_words(found: Assessment) -> str:
    """Such as "total 8 + 1 = 9, needing 7". It is empty where nothing was rolled."""
    hurdle, throw = found.hurdle, found.throw
    if not (hurdle and throw):
        return needing(throw, found.modifier) if throw else ""
    score = hurdle.score(throw.faces)
    dice = "total" if hurdle.keep == "all" else f"keeping the {hurdle.keep} die,"
    plus = f"{plus_words(hurdle.plus)} = {score}" if hurdle.plus else ""
    return f"{joined(' ', dice, str(score - hurdle.plus), plus)}, needing {hurdle.needs}"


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
