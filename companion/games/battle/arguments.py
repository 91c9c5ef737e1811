"""Arguments in a battle. They interrupt anything, and the last one in is settled first."""

from dataclasses import dataclass, replace

from companion.games.battle.base import BattleCommand, BattleEvent
from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.loose.judging import ArgumentJudged, throw_argument
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.argued import SPOKEN, Reasoning
from companion.games.state.battle import FATES, Argument, ArgumentToGrade, Battle, Fate, StandsTaken
from companion.games.state.game import Game
from companion.games.state.ids import find, put
from companion.rules.amendments import Target
from companion.rules.changes import Change
from companion.rules.errors import check_whole
from companion.rules.prompts import prompt_called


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
        raise ImpossibleError(Why.NOT_UNCLAIMED)
    return find(battle.arguments, argument_id, "argument")


@dataclass(frozen=True)
class Argue(BattleCommand):
    span = "turn"
    player: str
    prompt: str = ""  # for an absent side, a suggested event and its target
    aimed_at: Target | None = None

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        player = game.the_battle.player(self.player)
        if not player.present:
            raise ImpossibleError(Why.PLAYER_HAS_LEFT, player=player.name)
        if not arguments_left(game, self.player):
            hearing.object(Why.NO_ARGUMENT_LEFT, player=player.name)
        return [ArgumentOpened(self.player, hearing.new_id(), self.prompt, self.aimed_at)]


@dataclass(frozen=True)
class ArgumentOpened(BattleEvent, tag="ArgumentOpened"):
    """The argument is spent now, win or lose."""

    player: str
    id: str = ""
    prompt: str = ""
    aimed_at: Target | None = None

    def change(self, battle: Battle) -> Battle:
        player = battle.player(self.player)
        if battle.turn:
            player = replace(player, argued=player.argued + 1)
        else:
            player = replace(player, preparations=max(0, player.preparations - 1))
        pending_id = self.id or f"argument {len(battle.arguments)} {len(battle.stack)}"
        stack = (
            *battle.stack,
            ArgumentToGrade(pending_id, player.target, self.prompt, self.aimed_at),
        )
        return replace(battle.with_players(player).acted_in_by(player.id), stack=stack)


@dataclass(frozen=True)
class GradeArgument(Command):
    pending: ArgumentToGrade
    grade: str
    judge: str = ""
    reasoning: Reasoning = SPOKEN
    prompt: str = ""
    modifier: int = 0

    def check_timely(self, game: Game) -> None:
        game.the_battle.check_waiting(self.pending)

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        battle = game.the_battle
        player, reasoning = battle.player(self.pending.by.player), self.reasoning.tidied()
        prompt = self.prompt or self.pending.prompt
        is_drawn = prompt == self.pending.prompt
        if not reasoning.parts and (drawn := prompt_called(self.pending.prompt)):
            reasoning = Reasoning(drawn.action, drawn.result)
        rules = game.rules(player.target)
        throw = throw_argument(rules, hearing.dice, self.grade, self.modifier)
        won = bool(throw.successes)
        argument = Argument(
            hearing.new_id(),
            player.id,
            player.name,
            battle.turn,
            self.grade,
            won,
            reasoning,
            prompt,
            aimed_at=self.pending.aimed_at if is_drawn else None,
        )
        return [
            ArgumentJudged(
                self.grade, throw, reasoning, self.modifier, player.target, in_battle=True
            ),
            ArgumentSettled(argument, self.judge),
        ]


@dataclass(frozen=True)
class ArgumentSettled(BattleEvent, tag="ArgumentSettled"):
    argument: Argument
    judge: str = ""

    def apply(self, game: Game) -> Game:
        # Format 1 did not mark the roll as the battle's, so it may have been shown as a loose one.
        if game.results and game.results[-1].number == game.shown:
            game = replace(game, results=game.results[:-1], battle_result=game.results[-1])
        return super().apply(game)

    def change(self, battle: Battle) -> Battle:
        if not isinstance(battle.pending, ArgumentToGrade):
            raise ImpossibleError(Why.NO_ARGUMENT_WAITING)
        return replace(
            battle,
            stack=battle.stack[:-1],
            arguments=(*battle.arguments, self.argument),
            unclaimed=(*battle.unclaimed, self.argument.id)
            if self.argument.won
            else battle.unclaimed,
        )


@dataclass(frozen=True)
class LetStand(Command):
    """A won argument that changes only what is on the table."""

    argument: str

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        return [EffectChosen(self.argument)]


@dataclass(frozen=True)
class EffectChosen(BattleEvent, tag="EffectChosen"):
    argument: str
    change_won: Change | None = None
    stands: StandsTaken | None = None
    tested: Target | None = None

    @property
    def outcome(self) -> Change | StandsTaken | Target | None:
        return self.stands or self.tested or self.change_won

    def change(self, battle: Battle) -> Battle:
        argument = replace(claim(battle, self.argument), outcome=self.outcome)
        unclaimed = tuple(other for other in battle.unclaimed if other != self.argument)
        return replace(battle, arguments=put(battle.arguments, argument), unclaimed=unclaimed)


@dataclass(frozen=True)
class GiveBackArgument(BattleCommand):
    span = "turn"
    player: str

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        battle = game.the_battle
        player = battle.player(self.player)
        if battle.options.argument_per_side and battle.turn:
            player = next((p for p in battle.players if p.side == player.side and p.argued), player)
        if battle.turn and not player.argued:
            raise ImpossibleError(Why.HAS_NOT_ARGUED, player=player.name)
        return [ArgumentGivenBack(player.id)]


@dataclass(frozen=True)
class ArgumentGivenBack(BattleEvent, tag="ArgumentGivenBack"):
    player: str

    def change(self, battle: Battle) -> Battle:
        player = battle.player(self.player)
        if battle.turn:
            return battle.with_players(replace(player, argued=player.argued - 1))
        return battle.with_players(replace(player, preparations=player.preparations + 1))


@dataclass(frozen=True)
class RemoveStands(BattleCommand):
    """Take stands off as fled, surrendered or destroyed, or with `restore` bring them back."""

    unit: str
    fate: Fate
    stands: int
    restore: bool = False
    argument: str = ""

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        battle = game.the_battle
        unit = battle.unit(self.unit)
        most = unit.losses(self.fate) if self.restore else unit.living
        if not most:
            raise ImpossibleError(
                Why.NO_SUCH_STANDS, unit=unit.name, kind=self.fate if self.restore else "living"
            )
        check_whole("The number of stands", self.stands, 1, most)
        removed = StandsRemoved(unit.id, self.fate, -self.stands if self.restore else self.stands)
        if not self.argument:
            return [removed]
        taken = StandsTaken(battle.target_of(unit).name, removed.fate, removed.stands)
        return [removed, EffectChosen(self.argument, stands=taken)]


@dataclass(frozen=True)
class MendLosses(BattleCommand):
    """A unit's losses in this battle, as they should have been."""

    unit: str
    destroyed: int
    fled: int
    surrendered: int

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        unit, counts = (
            game.the_battle.unit(self.unit),
            (self.destroyed, self.fled, self.surrendered),
        )
        more = {
            fate: check_whole("The number of stands", count, 0, unit.stands) - unit.losses(fate)
            for fate, count in zip(FATES, counts, strict=True)
        }
        # Those that come back go first, so that a stand can change its fate.
        in_order = sorted(FATES, key=lambda fate: more[fate])
        return [StandsRemoved(unit.id, fate, more[fate]) for fate in in_order if more[fate]]


@dataclass(frozen=True)
class StandsRemoved(BattleEvent, tag="StandsRemoved"):
    unit: str
    fate: Fate
    stands: int  # negative when they come back

    def change(self, battle: Battle) -> Battle:
        return battle.with_units(battle.unit(self.unit).losing(self.fate, self.stands))
