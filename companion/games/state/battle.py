"""The state of one battle."""

from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal, Self

from companion.games.refusals import ImpossibleError, Refusal, Why
from companion.games.state.argued import SPOKEN, Reasoning
from companion.games.state.ids import find, look_up, put
from companion.rules.amendments import EVERYONE, Target
from companion.rules.changes import Change

MOST_PLAYERS = 12
MOST_UNITS = 500
UMPIRE = "the umpire"
FORMATIONS = {"Company": 1, "Battalion": 6, "Brigade": 20, "Division": 40}

Fate = Literal["destroyed", "fled", "surrendered"]
FATES: tuple[Fate, ...] = ("destroyed", "fled", "surrendered")


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    side: str
    argued: int = 0
    preparations: int = 0  # left to make
    present: bool = True

    @property
    def target(self) -> Target:
        return Target(self.id, name=self.name)


@dataclass(frozen=True)
class Unit:
    id: str
    player: str
    name: str
    troop: str
    weapon: str
    stands: int  # those it began the battle with
    destroyed: int = 0
    fled: int = 0
    surrendered: int = 0
    lost_before: int = 0  # in earlier battles
    done: bool = False
    last_save: str = ""  # the grade, for the next judge
    army: str = ""  # the army on the map that it stands for

    def __post_init__(self) -> None:
        if min(self.living, self.destroyed, self.fled, self.surrendered) < 0:
            raise ImpossibleError(Why.LOSES_TOO_MANY, unit=self.name, stands=self.stands)

    @property
    def lost(self) -> int:
        """Stands that will not be back. Fled ones will."""
        return self.destroyed + self.surrendered

    @property
    def living(self) -> int:
        return self.stands - self.lost - self.fled

    def losses(self, fate: Fate) -> int:
        return {"destroyed": self.destroyed, "fled": self.fled, "surrendered": self.surrendered}[
            fate
        ]

    def losing(self, fate: Fate, stands: int) -> Self:
        """A negative number brings stands back."""
        counts = [self.losses(f) + (stands if f == fate else 0) for f in FATES]
        return replace(self, destroyed=counts[0], fled=counts[1], surrendered=counts[2])


@dataclass(frozen=True)
class BattleOptions:
    umpire: bool = False
    tick_off: bool = False
    argument_per_side: bool = False
    full_strength: bool = False


@dataclass(frozen=True)
class Attack:
    """With no roster, the two are players and not units."""

    attacker: Target
    defender: Target
    stands: int
    weapon: str = ""
    modifier: int = 0


@dataclass(frozen=True)
class Go:
    """One player's part of one turn."""

    battle: int
    turn: int
    player: str


Span = Literal["battle", "turn", "go"]


@dataclass(frozen=True)
class ArgumentToGrade:
    what: ClassVar = "argument"
    id: str
    by: Target
    prompt: str = ""  # the suggested event that was drawn for an absent side
    aimed_at: Target | None = None


@dataclass(frozen=True)
class HitsToSave:
    what: ClassVar = "saves"
    id: str
    by: Target
    hits: int
    attacker: Target = EVERYONE
    weapon: str = ""


@dataclass(frozen=True)
class MoraleToTest:
    what: ClassVar = "morale test"
    id: str
    by: Target
    failed: bool = False  # and the judge has yet to say what that means


Pending = ArgumentToGrade | HitsToSave | MoraleToTest  # what play is waiting for


@dataclass(frozen=True)
class StandsTaken:
    unit: str  # by name
    fate: Fate
    stands: int  # negative when they come back


@dataclass(frozen=True)
class Argument:
    """An argument once graded, kept so that judges can be consistent."""

    id: str
    player: str
    player_name: str
    turn: int
    grade: str
    won: bool
    reasoning: Reasoning = SPOKEN
    prompt: str = ""
    outcome: Change | StandsTaken | Target | None = None  # a target had to test its morale
    aimed_at: Target | None = None  # of one that was drawn


@dataclass(frozen=True)
class Battle:
    number: int
    players: tuple[Player, ...]  # in order of play, with those who have left
    units: tuple[Unit, ...] = ()
    options: BattleOptions = field(default_factory=BattleOptions)
    turn: int = 1  # 0 is the preparation
    active: str = ""
    stack: tuple[Pending, ...] = ()
    arguments: tuple[Argument, ...] = ()
    unclaimed: tuple[str, ...] = ()  # won arguments whose effect is still to be chosen
    last_attacks: dict[str, Attack] = field(default_factory=dict)  # by player
    winner: str = ""  # a side; with none, an ended battle is a draw
    place: str = ""
    men_per_stand: int = 0  # set when the units are armies from the map
    played: tuple[str, ...] = ()  # the players whose go this turn is over
    go_begun: bool = False  # the active player has moved, fought or argued
    rostered: bool = False  # every player began with units, so nobody fights without any
    waived: tuple[tuple[int, Refusal], ...] = ()  # what was allowed anyway, by turn
    kind: str = ""  # of one sent from the map, such as "Ambush"
    moved: dict[str, int] = field(default_factory=dict)  # this turn: inches, by unit
    fired: dict[str, int] = field(default_factory=dict)  # this turn: stands, by unit
    # Of those that rolled stand by stand. `moved` has the longest.
    stands_moved: dict[str, tuple[int, ...]] = field(default_factory=dict)

    def check(self) -> Self:
        """Refuse a battle whose parts name things that are not in it."""
        if not self.player(self.active).present:
            raise ImpossibleError(Why.ACTIVE_HAS_LEFT)
        for pending in self.stack:
            self.unit(pending.by.unit) if pending.by.unit else self.player(pending.by.player)
        for argument in self.unclaimed:
            find(self.arguments, argument, "argument")
        return self

    def check_units(self) -> Self:
        if len({unit.id for unit in self.units}) != len(self.units):
            raise ImpossibleError(Why.UNITS_SHARE_ID)
        return self.with_units(*self.units)

    def check_waiting(self, pending: Pending) -> None:
        """Refuse a grade for anything but what play now waits for."""
        if pending not in self.stack:
            raise ImpossibleError(Why.ALREADY_GRADED)
        if pending != self.pending:
            self.check_settled()

    def check_settled(self) -> None:
        if self.pending:
            raise ImpossibleError(
                Why.SETTLE_FIRST, name=self.current(self.pending.by).name, what=self.pending.what
            )

    def player(self, player_id: str) -> Player:
        return find(self.players, player_id, "player")

    def unit(self, unit_id: str) -> Unit:
        return find(self.units, unit_id, "unit")

    @property
    def go(self) -> Go:
        return Go(self.number, self.turn, self.active)

    @property
    def playing(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.present)

    @property
    def sides(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(player.side for player in self.players))

    @property
    def pending(self) -> Pending | None:
        return self.stack[-1] if self.stack else None

    @property
    def won(self) -> tuple[Argument, ...]:
        """The arguments whose effect is still to be chosen."""
        return tuple(argument for argument in self.arguments if argument.id in self.unclaimed)

    def units_of(self, player_id: str) -> tuple[Unit, ...]:
        return tuple(unit for unit in self.units if unit.player == player_id)

    def yet_to_move(self, player_id: str) -> tuple[Unit, ...]:
        units = self.units_of(player_id)
        return tuple(u for u in units if u.living and not u.done and u.id not in self.moved)

    def yet_to_fire(self, unit: Unit) -> int:
        """A unit may share its stands between targets."""
        return max(0, unit.living - self.fired.get(unit.id, 0))

    def has_roster(self, player_id: str) -> bool:
        """With none, the player attacks and is hit as a whole, and counts the stands."""
        return self.rostered or bool(self.units_of(player_id))

    def units_on(self, side: str) -> tuple[Unit, ...]:
        return tuple(unit for unit in self.units if self.player(unit.player).side == side)

    def enemies_of(self, player_id: str) -> tuple[Player, ...]:
        side = self.player(player_id).side
        return tuple(player for player in self.playing if player.side != side)

    def judges_for(self, player_id: str) -> tuple[str, ...]:
        if self.options.umpire:
            return (UMPIRE,)
        others = self.enemies_of(player_id) or [p for p in self.playing if p.id != player_id]
        return tuple(player.name for player in others)

    def target_of(self, unit: Unit) -> Target:
        return Target(unit.player, unit.id, f"{self.player(unit.player).name} {unit.name}")

    def unit_name(self, unit_id: str) -> str:
        return self.target_of(self.unit(unit_id)).name

    def current(self, target: Target) -> Target:
        """The same unit or player under today's name and owner, or as it was if it has gone."""
        if target.unit:
            unit = look_up(self.units, target.unit)
            return self.target_of(unit) if unit else target
        player = look_up(self.players, target.player)
        return player.target if player else target

    def acted_in_by(self, player_id: str) -> Self:
        return replace(self, go_begun=True) if self.turn and player_id == self.active else self

    def moving(self, unit_id: str, *inches: int) -> Self:
        """With one distance for the whole unit, or one for each stand."""
        others = {unit: each for unit, each in self.stands_moved.items() if unit != unit_id}
        return replace(
            self,
            moved=self.moved | {unit_id: max(inches)},
            stands_moved=others | {unit_id: inches} if inches[1:] else others,
        )

    def waiving(self, objection: Refusal) -> Self:
        return replace(self, waived=(*self.waived, (self.turn, objection)))

    def with_players(self, *players: Player) -> Self:
        return replace(self, players=put(self.players, *players))

    def with_units(self, *units: Unit) -> Self:
        for unit in units:
            self.player(unit.player)
        return replace(self, units=put(self.units, *units))
