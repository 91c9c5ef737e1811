"""A morale test: it is saved as a stand is, and if it fails the judge says what follows."""

from dataclasses import dataclass, replace

from companion.games.battle.arguments import EffectChosen, StandsRemoved
from companion.games.battle.base import BattleCommand, BattleEvent
from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.effects.amending import EffectBegan
from companion.games.loose.rolls import Thrown, throw_saves
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.battle import Battle, MoraleToTest
from companion.games.state.game import Game
from companion.rules.amendments import Effect, Target
from companion.rules.changes import Tag
from companion.rules.dice import Throw

SHAKEN = "Shaken"


@dataclass(frozen=True)
class CallMoraleTest(BattleCommand):
    unit: str
    argument: str = ""

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        battle = game.the_battle
        tested = battle.target_of(battle.unit(self.unit))
        if not battle.unit(self.unit).living:
            raise ImpossibleError(Why.LEFT_THE_TABLE, unit=tested.name)
        won = [EffectChosen(self.argument, tested=tested)] if self.argument else []
        return [MoraleTestCalled(hearing.new_id(), tested), *won]


@dataclass(frozen=True)
class MoraleTestCalled(BattleEvent, tag="MoraleTestCalled"):
    id: str
    unit: Target

    def change(self, battle: Battle) -> Battle:
        return replace(battle, stack=(*battle.stack, MoraleToTest(self.id, self.unit)))


def _waiting(battle: Battle, *, failed: bool) -> MoraleToTest:
    if not isinstance(battle.pending, MoraleToTest) or battle.pending.failed != failed:
        raise ImpossibleError(Why.NO_MORALE_TEST)
    return battle.pending


@dataclass(frozen=True)
class GradeMorale(Command):
    pending: MoraleToTest
    grade: str
    judge: str = ""
    modifier: int = 0

    def check_timely(self, game: Game) -> None:
        game.the_battle.check_waiting(self.pending)

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        unit = game.the_battle.current(_waiting(game.the_battle, failed=False).by)
        throw = throw_saves(game.rules(unit), hearing.dice, 1, self.grade, self.modifier)
        return [MoraleRolled(self.grade, throw, self.modifier, unit, self.judge)]


@dataclass(frozen=True)
class MoraleRolled(Thrown, tag="MoraleRolled"):
    area = "save"
    only_dice = False
    grade: str
    throw: Throw
    modifier: int
    by: Target
    judge: str = ""

    def apply(self, game: Game) -> Game:
        battle = game.the_battle
        test, stack = _waiting(battle, failed=False), battle.stack[:-1]
        stack = stack if self.throw.successes else (*stack, replace(test, failed=True))
        return replace(self.shown(game, in_battle=True), battle=replace(battle, stack=stack))


@dataclass(frozen=True)
class BreakMorale(Command):
    pending: MoraleToTest
    flees: bool  # or is only shaken

    def check_timely(self, game: Game) -> None:
        game.the_battle.check_waiting(self.pending)

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        battle = game.the_battle
        unit = battle.current(_waiting(battle, failed=True).by)
        if self.flees:
            return [MoraleBroke(), StandsRemoved(unit.unit, "fled", battle.unit(unit.unit).living)]
        if SHAKEN in game.rules(unit).tags:
            return [MoraleBroke()]
        shaken = Effect(
            hearing.new_id(), Tag(SHAKEN), unit, "this battle", "morale", battle.turn, battle.number
        )
        return [MoraleBroke(), EffectBegan(shaken)]


@dataclass(frozen=True)
class MoraleBroke(BattleEvent, tag="MoraleBroke"):
    def change(self, battle: Battle) -> Battle:
        _waiting(battle, failed=True)
        return replace(battle, stack=battle.stack[:-1])
