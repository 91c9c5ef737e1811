"""The order of play, and the passing of turns."""

from dataclasses import dataclass, replace

from companion.games.battle.arguments import arguments_left
from companion.games.battle.event import BattleEvent
from companion.games.battle.state import Battle
from companion.games.flow import Command, Event, Table
from companion.games.state import Game
from companion.rules.amendments import Duration
from companion.rules.errors import NonsenseError
from companion.rules.order import RollOff, Throws, roll_off
from companion.rules.wording import listed, sentence, whose


@dataclass(frozen=True)
class NextPlayer(Command):
    """After the last player, or the preparation, this begins the next turn."""

    def decide(self, game: Game, table: Table) -> list[Event]:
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
class PlayPassed(BattleEvent):
    player: str
    unused: bool = False  # the last player left before their go, and may come back for it

    def change(self, battle: Battle) -> Battle:
        played = battle.played if self.unused else (*battle.played, battle.active)
        return replace(battle, active=self.player, played=played, go_begun=False)

    def words(self, battle: Battle) -> str:
        return f"Play passes to {battle.player(self.player).name}"


@dataclass(frozen=True)
class TurnBegan(Event):
    first: str
    unspent: tuple[str, ...] = ()

    def apply(self, game: Game) -> Game:
        battle = game.the_battle
        game = game.expiring(*self._expiring(battle))
        return replace(
            game,
            effects=tuple(replace(e, woken=True) if e.is_asleep else e for e in game.effects),
            battle=replace(
                battle.with_units(*(replace(u, done=False) for u in battle.units if u.done)),
                turn=battle.turn + 1,
                active=self.first,
                played=(),
                go_begun=False,
                players=tuple(replace(p, argued=0, preparations=0) for p in battle.players),
                unclaimed=(),
            ).check(),
        )

    def tell(self, game: Game) -> str:
        battle = game.the_battle
        lines = {
            "Unspent arguments": listed(self.unspent),
            "Won, but no effect chosen": listed(argument.player_name for argument in battle.won),
            "Expired": listed(str(e) for e in game.effects if e.lasts in self._expiring(battle)),
            "Now in force": listed(str(e) for e in game.effects if e.is_asleep),
        }
        ending = f"The end of {battle.when}." if battle.turn else "Play begins."
        return " ".join(
            [
                ending,
                *(sentence(f"{heading}: {names}") for heading, names in lines.items() if names),
            ]
        )

    def _expiring(self, battle: Battle) -> tuple[Duration, ...]:
        """What is won in preparation belongs to the battle, so none of it ends there."""
        return ("this turn",) if battle.turn else ()


@dataclass(frozen=True)
class SetOrder(Command):
    """The players in a new order or, with none given, a roll-off."""

    order: tuple[str, ...] = ()

    def decide(self, game: Game, table: Table) -> list[Event]:
        battle = game.the_battle
        names = {player.id: player.name for player in battle.playing}
        order, rolls, throws = RollOff(self.order) if self.order else roll_off(names, table.dice)
        due = next((player for player in order if player not in battle.played), battle.active)
        return [OrderSet(order, battle.active if _go_begun(battle) else due, rolls, throws)]


def _go_begun(battle: Battle) -> bool:
    ticked = any(unit.done for unit in battle.units_of(battle.active))
    return battle.go_begun or bool(battle.stack) or ticked


@dataclass(frozen=True)
class OrderSet(BattleEvent):
    order: tuple[str, ...]
    active: str
    rolls: str = ""
    throws: Throws = ()  # of the app's own dice

    def apply(self, game: Game) -> Game:
        return super().apply(game).counting(self.throws)

    def change(self, battle: Battle) -> Battle:
        if sorted(self.order) != sorted(player.id for player in battle.playing):
            raise NonsenseError("The order must name every player once.")
        gone = (player for player in battle.players if not player.present)
        return replace(
            battle,
            players=(*map(battle.player, self.order), *gone),
            active=self.active,
            go_begun=battle.go_begun and self.active == battle.active,
        )

    def words(self, battle: Battle) -> str:
        order = f"{self.rolls}Order of play: {', '.join(battle.player(p).name for p in self.order)}"
        if self.active == battle.active or not battle.turn:
            return order
        return f"{sentence(order)} It is now {whose(battle.player(self.active).name)} go"


@dataclass(frozen=True)
class TickOff(Command):
    unit: str

    def decide(self, game: Game, table: Table) -> list[Event]:
        return [TickedOff(self.unit, not game.the_battle.unit(self.unit).done)]


@dataclass(frozen=True)
class TickedOff(BattleEvent):
    unit: str
    done: bool

    def change(self, battle: Battle) -> Battle:
        return battle.with_units(replace(battle.unit(self.unit), done=self.done))

    def words(self, battle: Battle) -> str:
        return f"{battle.target_of(battle.unit(self.unit)).name} is {'done' if self.done else 'not yet done'}"
