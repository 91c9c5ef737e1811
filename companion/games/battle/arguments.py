"""Arguments in a battle. They interrupt anything, and the last one in is settled first."""

from dataclasses import dataclass, replace

from companion.games.battle.event import BattleEvent
from companion.games.battle.state import Argument, Battle, Fate, Pending
from companion.games.case import SPOKEN, Case
from companion.games.flow import Command, Event, Table
from companion.games.ids import find, put
from companion.games.judging import ArgumentJudged, throw_argument
from companion.games.state import Game
from companion.rules.errors import NonsenseError, check_whole
from companion.rules.wording import counted, whose


def arguments_left(game: Game, player_id: str) -> int:
    battle = game.the_battle
    player = battle.player(player_id)
    if not battle.turn:
        return player.preparations
    sharing = (
        [p for p in battle.players if p.side == player.side]
        if battle.options.argument_per_side
        else [player]
    )
    return max(
        0, game.rules(player.target).book.arguments_per_turn - sum(p.argued for p in sharing)
    )


def claim(battle: Battle, argument_id: str) -> Argument:
    if argument_id not in battle.unclaimed:
        raise NonsenseError("That argument is not waiting for an effect.")
    return find(battle.arguments, argument_id, "argument")


@dataclass(frozen=True)
class Argue(Command):
    player: str

    def decide(self, game: Game, table: Table) -> list[Event]:
        player = game.the_battle.player(self.player)
        if not player.present:
            raise NonsenseError(f"{player.name} has left the game.")
        if not arguments_left(game, self.player):
            table.object(f"{player.name} has no argument left.")
        return [ArgumentOpened(self.player, table.new_id())]


@dataclass(frozen=True)
class ArgumentOpened(BattleEvent):
    """The argument is spent now, win or lose."""

    player: str
    id: str = ""

    def change(self, battle: Battle) -> Battle:
        player = battle.player(self.player)
        if battle.turn:
            player = replace(player, argued=player.argued + 1)
        else:
            player = replace(player, preparations=max(0, player.preparations - 1))
        pending_id = self.id or f"argument {len(battle.arguments)} {len(battle.stack)}"
        stack = (*battle.stack, Pending(player.target, id=pending_id))
        return replace(battle.with_players(player).acted_in_by(player.id), stack=stack)

    def words(self, battle: Battle) -> str:
        return (
            f"{battle.player(self.player).name} {'interrupts' if battle.stack else 'makes a case'}"
        )


@dataclass(frozen=True)
class GradeArgument(Command):
    grade: str
    judge: str = ""
    case: Case = SPOKEN
    prompt: str = ""
    modifier: int = 0

    def decide(self, game: Game, table: Table) -> list[Event]:
        battle = game.the_battle
        pending = battle.pending
        if pending is None or pending.hits:
            raise NonsenseError("No argument is waiting for its grade.")
        player, case = battle.player(pending.by.player), self.case.tidied()
        rules = game.rules(player.target)
        throw = throw_argument(rules, table.dice, self.grade, self.modifier)
        notes = rules.notes_on_roll("arguments", self.grade)
        won = bool(throw.successes)
        argument = Argument(
            table.new_id(), player.id, player.name, battle.when, self.grade, won, case, self.prompt
        )
        return [
            ArgumentJudged(
                self.grade, throw, case, self.modifier, player.target, notes, in_battle=True
            ),
            ArgumentSettled(argument, self.judge),
        ]


@dataclass(frozen=True)
class ArgumentSettled(BattleEvent):
    argument: Argument
    judge: str = ""

    def apply(self, game: Game) -> Game:
        # Format 1 did not mark the roll as the battle's, so it may have been shown as a loose one.
        if game.results and game.results[-1].number == game.shown:
            game = replace(game, results=game.results[:-1], battle_result=game.results[-1])
        return super().apply(game)

    def change(self, battle: Battle) -> Battle:
        if battle.pending is None or battle.pending.hits:
            raise NonsenseError("No argument is waiting for its grade.")
        return replace(
            battle,
            stack=battle.stack[:-1],
            arguments=(*battle.arguments, self.argument),
            unclaimed=battle.unclaimed + (self.argument.id,) * self.argument.won,
        )

    def words(self, battle: Battle) -> str:
        return self.judge and f"Judged by {self.judge}"


@dataclass(frozen=True)
class LetStand(Command):
    """A won argument that changes only what is on the table."""

    argument: str

    def decide(self, game: Game, table: Table) -> list[Event]:
        return [EffectChosen(self.argument, "")]


@dataclass(frozen=True)
class EffectChosen(BattleEvent):
    argument: str
    outcome: str

    def change(self, battle: Battle) -> Battle:
        argument = replace(claim(battle, self.argument), outcome=self.outcome)
        unclaimed = tuple(other for other in battle.unclaimed if other != self.argument)
        return replace(battle, arguments=put(battle.arguments, argument), unclaimed=unclaimed)

    def words(self, battle: Battle) -> str:
        return (
            ""
            if self.outcome
            else f"{whose(claim(battle, self.argument).player_name)} argument changes no rule"
        )


@dataclass(frozen=True)
class GiveBackArgument(Command):
    player: str

    def decide(self, game: Game, table: Table) -> list[Event]:
        battle = game.the_battle
        player = battle.player(self.player)
        if battle.options.argument_per_side and battle.turn:
            player = next((p for p in battle.players if p.side == player.side and p.argued), player)
        if battle.turn and not player.argued:
            raise NonsenseError(f"{player.name} has not argued this turn.")
        return [ArgumentGivenBack(player.id)]


@dataclass(frozen=True)
class ArgumentGivenBack(BattleEvent):
    player: str

    def change(self, battle: Battle) -> Battle:
        player = battle.player(self.player)
        if battle.turn:
            return battle.with_players(replace(player, argued=player.argued - 1))
        return battle.with_players(replace(player, preparations=player.preparations + 1))

    def words(self, battle: Battle) -> str:
        return f"{battle.player(self.player).name} gets an argument back"


@dataclass(frozen=True)
class RemoveStands(Command):
    """Take stands off as fled, surrendered or destroyed, or with `restore` bring them back."""

    unit: str
    fate: Fate
    stands: int
    restore: bool = False
    argument: str = ""

    def decide(self, game: Game, table: Table) -> list[Event]:
        battle = game.the_battle
        unit = battle.unit(self.unit)
        most = unit.losses(self.fate) if self.restore else unit.living
        if not most:
            raise NonsenseError(
                f"{unit.name} has no {self.fate if self.restore else 'living'} stands."
            )
        check_whole("The number of stands", self.stands, 1, most)
        removed = StandsRemoved(unit.id, self.fate, -self.stands if self.restore else self.stands)
        return (
            [removed, EffectChosen(self.argument, removed.words(battle))]
            if self.argument
            else [removed]
        )


@dataclass(frozen=True)
class StandsRemoved(BattleEvent):
    unit: str
    fate: Fate
    stands: int  # negative when they come back

    def change(self, battle: Battle) -> Battle:
        return battle.with_units(battle.unit(self.unit).losing(self.fate, self.stands))

    def words(self, battle: Battle) -> str:
        name = battle.target_of(battle.unit(self.unit)).name
        return f"{name}: {counted(abs(self.stands), 'stand')} {'restored' if self.stands < 0 else self.fate}"
