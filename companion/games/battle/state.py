"""The state of one battle."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from companion.games.case import SPOKEN, Case
from companion.games.ids import find, look_up, put
from companion.rules.amendments import Target
from companion.rules.errors import NonsenseError, check_whole
from companion.rules.rulebook import MOST_STANDS
from companion.rules.wording import counted, whose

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
        for count in (self.stands, self.destroyed, self.fled, self.surrendered):
            check_whole("A number of stands", count, 0, MOST_STANDS)
        if self.living < 0:
            raise NonsenseError(f"{self.name} cannot lose more than its {self.stands} stands.")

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

    @property
    def casualties(self) -> str:
        return ", ".join(f"{self.losses(fate)} {fate}" for fate in FATES if self.losses(fate))

    @property
    def strength(self) -> str:
        whole = counted(self.stands, "stand")
        return whole if self.living == self.stands else f"{self.living} of {whole}"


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


@dataclass(frozen=True)
class Pending:
    """What play is waiting for: a player's argument, or the saves for some hits."""

    by: Target
    hits: int = 0  # 0 for an argument
    id: str = ""

    def __str__(self) -> str:
        return f"{whose(self.by.name)} {'saves' if self.hits else 'argument'}"


@dataclass(frozen=True)
class Argument:
    """An argument once graded, kept so that judges can be consistent."""

    id: str
    player: str
    player_name: str
    when: str
    grade: str
    won: bool
    case: Case = SPOKEN
    prompt: str = ""
    outcome: str = ""

    def __str__(self) -> str:
        words = self.case.action or self.prompt or self.outcome
        about = f" ({words})" if words else ""
        return (
            f"{self.player_name}, {self.when}{about}: {self.grade}, {'won' if self.won else 'lost'}"
        )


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
    waived: tuple[str, ...] = ()  # what was allowed anyway, in words

    def check(self) -> Self:
        """Refuse a battle whose parts name things that are not in it."""
        if not self.player(self.active).present:
            raise NonsenseError("The active player has left.")
        for pending in self.stack:
            self.unit(pending.by.unit) if pending.by.unit else self.player(pending.by.player)
        for argument in self.unclaimed:
            find(self.arguments, argument, "argument")
        return self

    def check_units(self) -> Self:
        if len({unit.id for unit in self.units}) != len(self.units):
            raise NonsenseError("Two units share one id.")
        return self.with_units(*self.units)

    def check_settled(self) -> None:
        if self.pending:
            waiting = replace(self.pending, by=self.current(self.pending.by))
            raise NonsenseError(f"Settle {waiting} first.")

    def player(self, player_id: str) -> Player:
        return find(self.players, player_id, "player")

    def unit(self, unit_id: str) -> Unit:
        return find(self.units, unit_id, "unit")

    @property
    def name(self) -> str:
        return f"Battle {self.number}" + (f" at {self.place}" if self.place else "")

    @property
    def when(self) -> str:
        return f"turn {self.turn}" if self.turn else "preparation"

    @property
    def verdict(self) -> str:
        return f"won by {self.winner}" if self.winner else "drawn"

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

    def current(self, target: Target) -> Target:
        """The same unit or player under today's name and owner, or as it was if it has gone."""
        if target.unit:
            unit = look_up(self.units, target.unit)
            return self.target_of(unit) if unit else target
        player = look_up(self.players, target.player)
        return player.target if player else target

    def acted_in_by(self, player_id: str) -> Self:
        return replace(self, go_begun=True) if self.turn and player_id == self.active else self

    def waiving(self, line: str) -> Self:
        return replace(self, waived=(*self.waived, f"{self.when.capitalize()}. {line}"))

    def with_players(self, *players: Player) -> Self:
        return replace(self, players=put(self.players, *players))

    def with_units(self, *units: Unit) -> Self:
        for unit in units:
            self.player(unit.player)
        return replace(self, units=put(self.units, *units))
