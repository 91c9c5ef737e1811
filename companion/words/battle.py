"""A battle, its units and its arguments."""

from companion.games.state.argued import Reasoning
from companion.games.state.battle import FATES, Argument, Battle, Pending, StandsTaken, Unit
from companion.rules.amendments import Target
from companion.rules.changes import Change
from companion.words.distances import Measure
from companion.words.effects import change_words, when
from companion.words.grammar import counted, headed

OPTIONS = {
    "umpire": "With an umpire",
    "tick_off": "Tick off units",
    "argument_per_side": "One argument per side",
    "full_strength": "Full strength between battles",
}


def battle_name(battle: Battle) -> str:
    return f"Battle {battle.number}" + (f" at {battle.place}" if battle.place else "")


def joining(battle: Battle) -> str:
    """How its first line in the log begins."""
    return f"{battle_name(battle)} is joined by"


def who_won(winner: str | None) -> str:
    return "settled" if winner is None else f"won by {winner}" if winner else "drawn"


def unit_strength(unit: Unit) -> str:
    whole = counted(unit.stands, "stand")
    return whole if unit.living == unit.stands else f"{unit.living} of {whole}"


def casualties(*units: Unit) -> str:
    counts = {fate: sum(unit.losses(fate) for unit in units) for fate in FATES}
    return ", ".join(f"{n} {fate}" for fate, n in counts.items() if n)


def casualty_lines(battle: Battle) -> list[str]:
    return [
        f"{side}: {casualties(*units) or 'no losses'}, of {counted(sum(u.stands for u in units), 'stand')}."
        for side in battle.sides
        if (units := battle.units_on(side))
    ]


def pending_words(battle: Battle, pending: Pending) -> str:
    return f"the {pending.what} of {battle.current(pending.by).name}"


def reasoning_words(reasoning: Reasoning) -> str:
    reasons = "; ".join(reason.removesuffix(".") for reason in reasoning.reasons)
    return headed({"Action": reasoning.action, "Result": reasoning.result, "Reasons": reasons})


def outcome_words(outcome: Change | StandsTaken | Target | None, measure: Measure = "in") -> str:
    if isinstance(outcome, Target):
        return f"{outcome.name} must take a morale test"
    if isinstance(outcome, StandsTaken):
        fate = "restored" if outcome.stands < 0 else outcome.fate
        return f"{outcome.unit}: {counted(abs(outcome.stands), 'stand')} {fate}"
    return change_words(outcome, measure) if outcome else ""


def argument_words(argument: Argument, measure: Measure = "in") -> str:
    words = argument.reasoning.action or argument.prompt or outcome_words(argument.outcome, measure)
    about = f"{argument.player_name}, {when(argument.turn)}" + (words and f" ({words})")
    return f"{about}: {argument.grade}, {'won' if argument.won else 'lost'}"
