"""The living rulebook: effects that are won or agreed, and how they end."""

from dataclasses import dataclass, replace

from companion.games.battle.arguments import EffectChosen, claim
from companion.games.battle.stranding import object_to_stranding
from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.core.names import check_unused
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.battle import Go, Unit
from companion.games.state.game import Game, Lapsed
from companion.games.state.ids import find, without
from companion.rules.amendments import EVERYONE, MOST_EFFECTS, Duration, Effect, Target, amend
from companion.rules.changes import (
    ArgumentsPerTurn,
    Bonus,
    Change,
    HitNumber,
    Movement,
    NewTroop,
    NewWeapon,
    Range,
    Shots,
    change_from,
    check_change,
    flattened,
)
from companion.rules.reading import LONGEST_NAME, LONGEST_WORDS, read_words


def bites(change: Change, unit: Unit) -> bool:
    """Whether it makes any difference to a unit that it reaches."""
    match change:
        case ArgumentsPerTurn() | Bonus(roll="arguments"):
            return False
        case Range(weapon) | HitNumber(weapon) | Shots(weapon) | NewWeapon(weapon):
            return weapon == unit.weapon
        case Movement(troop) | NewTroop(troop):
            return troop == unit.troop
    return True


def _object_if_wasted(name: str, unit: Unit, change: Change, hearing: Hearing) -> None:
    """A new troop type or weapon is not, since the unit may take it up."""
    if bites(change, unit):
        return
    match change:
        case ArgumentsPerTurn() | Bonus():
            hearing.object(Why.UNITS_DO_NOT_ARGUE, unit=name)
        case Range() | HitNumber() | Shots():
            hearing.object(Why.OTHER_WEAPON, unit=name, weapon=unit.weapon)
        case Movement():
            hearing.object(Why.OTHER_TROOP, unit=name, troop=unit.troop)


@dataclass(frozen=True)
class Amend(Command):
    """The effect of a won argument or, with none named, a house rule."""

    change: Change
    target: Target = EVERYONE
    duration: Duration = "for good"
    argument: str = ""
    go: Go | None = None  # that "this turn" and "this battle" were meant from

    def check_timely(self, game: Game) -> None:
        if self.go and self.duration != "for good":
            game.check_still(self.go, "battle" if self.duration == "this battle" else "turn")

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        if game.battle is None and (self.target != EVERYONE or self.duration != "for good"):
            raise ImpossibleError(Why.OUTSIDE_A_BATTLE)
        if len(game.effects) >= MOST_EFFECTS:
            raise ImpossibleError(Why.TOO_MANY_EFFECTS, most=MOST_EFFECTS)
        if self.target.unit and not game.the_battle.unit(self.target.unit).living:
            raise ImpossibleError(Why.LEFT_THE_TABLE, unit=self.target.name)
        change = _tidied(self.change)
        book = game.rules(self.target).book
        if isinstance(change, NewTroop):
            check_unused(change.troop, (troop.name for troop in book.troops), "a troop type")
        if isinstance(change, NewWeapon):
            check_unused(change.weapon, (weapon.name for weapon in book.weapons), "a weapon")
        amend(book, change)
        if self.target.unit:
            unit = game.the_battle.unit(self.target.unit)
            _object_if_wasted(self.target.name, unit, change, hearing)
        number = game.battle.number if game.battle else 0
        effect = Effect(hearing.new_id(), change, self.target, self.duration, battle=number)
        if not self.argument:
            return [EffectBegan(effect)]
        won = claim(game.the_battle, self.argument)
        effect = replace(effect, won_by=won.player_name, turn=won.turn)
        return [EffectBegan(effect), EffectChosen(self.argument, change)]


def _tidied(change: Change) -> Change:
    kind, subject, value, plus = flattened(check_change(change))
    longest = LONGEST_WORDS if kind == "words" else LONGEST_NAME
    return check_change(change_from(kind, read_words(subject, longest), value, plus))


@dataclass(frozen=True)
class EffectBegan(Event, tag="EffectBegan"):
    effect: Effect

    def apply(self, game: Game) -> Game:
        target = self.effect.target
        if target.unit:
            game.the_battle.unit(target.unit)
        game.player_name(target)
        return replace(game, effects=(*game.effects, self.effect))


@dataclass(frozen=True)
class Repeal(Command):
    effect: str

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        repealed = EffectRepealed(self.effect)
        object_to_stranding(game, repealed.apply(game), hearing)
        return [repealed]


@dataclass(frozen=True)
class EffectRepealed(Event, tag="EffectRepealed"):
    effect: str

    def apply(self, game: Game) -> Game:
        ended = Lapsed(find(game.effects, self.effect, "effect"), "repealed")
        return replace(
            game, effects=without(game.effects, self.effect), lapsed=(*game.lapsed, ended)
        )
