"""Changes to the rules, and what has become of them."""

from collections.abc import Iterable

from companion.games.state.game import Game
from companion.rules.amendments import EVERYONE, Amendment, Effect
from companion.rules.changes import (
    ArgumentsPerTurn,
    Bonus,
    Change,
    GradeTarget,
    HitNumber,
    InWords,
    Movement,
    NewTroop,
    NewWeapon,
    Range,
    Shots,
    Tag,
    flattened,
)
from companion.rules.reading import figure
from companion.rules.rulebook import Troop
from companion.words.distances import Measure, measured
from companion.words.grammar import counted

LONGEST_TAG = 40


def needs_words(needs: int) -> str:
    return f"{max(needs, 1)}+" if needs < 6 else str(needs)


def when(turn: int) -> str:
    return f"turn {turn}" if turn else "preparation"


def change_words(change: Change, measure: Measure = "in") -> str:
    match change:
        case Movement(troop):
            return f"{troop} movement {_number(change)}"
        case NewTroop(troop):
            return f"New troop type {troop}, {_number(change)}"
        case Range(weapon, inches):
            return f"{weapon} {measured(inches, measure)}"
        case NewWeapon(weapon, inches):
            return f"New weapon {weapon}, {measured(inches, measure)}"
        case HitNumber(weapon):
            return f"{weapon} hit on {_number(change)}"
        case Shots(weapon):
            return f"{weapon} roll {_number(change)} a stand"
        case GradeTarget(grade):
            return f"{grade} needs {_number(change)}"
        case ArgumentsPerTurn(count):
            return f"{counted(count, 'argument')} per turn"
        case Bonus(roll, amount):
            return f"{amount:+} to {roll}"
        case Tag(words) | InWords(words):
            return words


def change_in_brief(change: Change, measure: Measure) -> str:
    """For a tag. Only a player's own words are cut short, and never a number."""
    words = change_words(change, measure)
    is_long = isinstance(change, InWords) and len(words) > LONGEST_TAG
    return f"{words[: LONGEST_TAG - 1].rstrip()}…" if is_long else words


def _number(change: Change) -> str:
    match change:
        case Movement(troop, dice, plus) | NewTroop(troop, dice, plus):
            return Troop(troop, dice, plus).formula()
        case HitNumber(needs=needs) | GradeTarget(needs=needs):
            return needs_words(needs)
        case Shots(dice=dice):
            return f"{dice}D6"
    return figure(flattened(change).value)


def origin(effect: Effect) -> str:
    return f"{effect.won_by}, {when(effect.turn)}" if effect.won_by else "house rule"


def effect_words(effect: Effect, measure: Measure = "in") -> str:
    change = change_words(effect.change, measure)
    return change if effect.target == EVERYONE else f"{change} for {effect.target.name}"


def effect_in_full(effect: Effect, measure: Measure = "in") -> str:
    change = change_words(effect.change, measure)
    return f"{change}: {effect.target.name}, {effect.duration} ({origin(effect)})"


def amendment_lines(amendments: Iterable[Amendment], measure: Measure = "in") -> list[str]:
    return [
        f"{effect_words(a.effect, measure)} ({f'was {_number(a.was)}; ' if a.was else ''}{origin(a.effect)})"
        for a in amendments
    ]


def effect_line(game: Game, effect: Effect, measure: Measure) -> str:
    amendment = game.rules(effect.target).by_effect.get(effect.id, Amendment(effect))
    return f"{amendment_lines([amendment], measure)[0]}, {idleness(game, effect) or effect.lasts}"


def effect_lines(game: Game, measure: Measure) -> list[str]:
    return [effect_line(game, effect, measure) for effect in game.effects]


def idleness(game: Game, effect: Effect) -> str:
    """Why an effect that has not lapsed does nothing now, if that is so."""
    rules = game.rules(effect.target)
    if effect.id in rules.by_effect:
        return ""
    if effect.is_asleep:
        return "wakes next turn"
    if effect.id in rules.idle:
        return "idle while its troop type or weapon is out of the rules"
    return "overruled for now"
