"""The order of play, and the passing of turns."""

from dataclasses import dataclass, replace

from companion.games.battle.arguments import arguments_left
from companion.games.battle.base import BattleCommand, BattleEvent
from companion.games.core.event import Event
from companion.games.core.flow import Hearing
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.battle import Battle
from companion.games.state.game import Game
from companion.games.state.ids import without
from companion.rules.amendments import Duration
from companion.rules.order import RollOff, Throws, roll_off


@dataclass(frozen=True)
class NextPlayer(BattleCommand):
    """After the last player, or the preparation, this begins the next turn."""

    span = "go"

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        game.the_battle.check_settled()
        return [pass_play(game)]


def pass_play(game: Game, leaving: str = "") -> Event:
    battle = game.the_battle
    playing = [player for player in battle.playing if player.id != leaving]
    waiting = [p for p in playing if p.id not in (*battle.played, battle.active)]
    if battle.turn and waiting:
        return PlayPassed(waiting[0].id, unused=bool(leaving) and not _go_begun(battle))
    unspent = tuple(player.name for player in playing if arguments_left(game, player.id))
    return TurnBegan(playing[0].id, unspent)


@dataclass(frozen=True)
class PlayPassed(BattleEvent, tag="PlayPassed"):
    player: str
    unused: bool = False  # the last player left before their go, and may come back for it

    def change(self, battle: Battle) -> Battle:
        played = battle.played if self.unused else (*battle.played, battle.active)
        return replace(battle, active=self.player, played=played, go_begun=False)


@dataclass(frozen=True)
class TurnBegan(Event, tag="TurnBegan"):
    first: str
    unspent: tuple[str, ...] = ()

    def apply(self, game: Game) -> Game:
        battle = game.the_battle
        game = game.expiring(*self.expiring(battle))
        return replace(
            game,
            effects=tuple(replace(e, woken=True) if e.is_asleep else e for e in game.effects),
            battle=replace(
                battle.with_units(*(replace(u, done=False) for u in battle.units if u.done)),
                turn=battle.turn + 1,
                active=self.first,
                played=(),
                moved={},
                fired={},
                stands_moved={},
                go_begun=False,
                players=tuple(replace(p, argued=0, preparations=0) for p in battle.players),
                unclaimed=(),
            ).check(),
        )

    def expiring(self, battle: Battle) -> tuple[Duration, ...]:
        """What is won in preparation belongs to the battle, so none of it ends there."""
        return ("this turn",) if battle.turn else ()


@dataclass(frozen=True)
class SetOrder(BattleCommand):
    """The players in a new order or, with none given, a roll-off."""

    span = "turn"
    order: tuple[str, ...] = ()

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        battle = game.the_battle
        names = {player.id: player.name for player in battle.playing}
        order, throws, real_throws = (
            RollOff(self.order) if self.order else roll_off(names, hearing.dice)
        )
        if sorted(order) != sorted(names):
            raise ImpossibleError(Why.ORDER_INCOMPLETE)
        due = next((player for player in order if player not in battle.played), battle.active)
        return [OrderSet(order, battle.active if _go_begun(battle) else due, throws, real_throws)]


def _go_begun(battle: Battle) -> bool:
    ticked = any(unit.done for unit in battle.units_of(battle.active))
    return battle.go_begun or bool(battle.stack) or ticked


@dataclass(frozen=True)
class OrderSet(BattleEvent, tag="OrderSet"):
    order: tuple[str, ...]
    active: str
    throws: Throws = ()  # of the app's own dice
    real_throws: Throws = ()

    def apply(self, game: Game) -> Game:
        return super().apply(game).counting(self.throws)

    def change(self, battle: Battle) -> Battle:
        gone = without(battle.players, *self.order)
        return replace(
            battle,
            players=(*map(battle.player, self.order), *gone),
            active=self.active,
            go_begun=battle.go_begun and self.active == battle.active,
        )


@dataclass(frozen=True)
class TickOff(BattleCommand):
    span = "turn"
    unit: str
    done: bool = True

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        return [TickedOff(self.unit, self.done)]


@dataclass(frozen=True)
class TickedOff(BattleEvent, tag="TickedOff"):
    unit: str
    done: bool

    def change(self, battle: Battle) -> Battle:
        return battle.with_units(replace(battle.unit(self.unit), done=self.done))
