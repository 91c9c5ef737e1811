"""Starting and ending a battle, and linking it to the next."""

from dataclasses import dataclass, field, replace
from itertools import zip_longest

from companion.games.battle.base import BattleCommand
from companion.games.battle.rosters import checked_roster
from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.core.names import check_unused, folded, spelt_as
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.battle import (
    MOST_PLAYERS,
    MOST_UNITS,
    Battle,
    BattleOptions,
    Player,
    Unit,
)
from companion.games.state.game import Game
from companion.games.state.rosters import ListedUnit, Roster
from companion.rules.dice import Purpose, check_faces, check_modifier
from companion.rules.errors import check_whole
from companion.rules.reading import read_name
from companion.rules.rulebook import MOST_STANDS

COLOURS = ("Red", "Blue", "Green", "Yellow", "Black", "White",
           "Orange", "Purple", "Brown", "Grey", "Pink", "Teal")  # fmt: skip

_FOOT, _HORSE, _GUNS = (
    ("Infantry", "Rifles"),
    ("Cavalry", "Hand to hand"),
    ("Artillery", "Rifled artillery"),
)
PRESETS: dict[str, dict[str, tuple[tuple[str, str], int]]] = {
    "Skirmish": {"Infantry": (_FOOT, 6), "Cavalry": (_HORSE, 2), "Artillery": (_GUNS, 1)},
    "Brigade": {"Infantry": (_FOOT, 20), "Cavalry": (_HORSE, 6), "Artillery": (_GUNS, 3)},
    "Division": {
        "1st Brigade": (_FOOT, 20),
        "2nd Brigade": (_FOOT, 20),
        "Cavalry": (_HORSE, 6),
        "Artillery": (_GUNS, 6),
        "Machine guns": (("Infantry", "Machine guns"), 2),
    },
    "No roster": {},
}


def next_number(game: Game) -> int:
    if game.battle:
        raise ImpossibleError(Why.STILL_FOUGHT, number=game.battle.number, place=game.battle.place)
    return len(game.fought) + 1


@dataclass(frozen=True)
class StartBattle(Command):
    """With fresh forces. A player who fought earlier in the game, by name, is the same player."""

    seats: tuple[tuple[str, str], ...] = (("Red", "Red"), ("Blue", "Blue"))  # name and side
    preset: str = "Brigade"
    options: BattleOptions = field(default_factory=BattleOptions)
    rosters: tuple[Roster | None, ...] = ()  # by seat, in place of the preset

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        if game.kind == "quick":
            raise ImpossibleError(Why.BATTLE_NEEDS_GAME)
        check_whole("The number of players", len(self.seats), 2, MOST_PLAYERS)
        known = {
            folded(player.name): player.id for battle in game.fought for player in battle.players
        }
        players: list[Player] = []
        sides = [side for battle in game.fought for side in battle.sides]
        for typed, side in self.seats:
            name = check_unused(read_name(typed), (player.name for player in players), "a player")
            player_id = known.get(folded(name), "")
            if not player_id or any(player.id == player_id for player in players):
                player_id = hearing.new_id()
            players.append(Player(player_id, name, spelt_as(read_name(side), sides)))
            sides.append(players[-1].side)
        if len({player.side for player in players}) < 2:
            raise ImpossibleError(Why.NEEDS_TWO_SIDES)
        usual = tuple(
            ListedUnit(name, *arms, stands) for name, (arms, stands) in PRESETS[self.preset].items()
        )
        units = tuple(
            Unit(hearing.new_id(), player.id, unit.name, unit.troop, unit.weapon, unit.stands)
            for player, roster in zip_longest(players, self.rosters[: len(players)])
            for unit in (checked_roster(roster, game.rules().book) if roster else usual)
        )
        if len(units) > MOST_UNITS:
            raise ImpossibleError(Why.TOO_MANY_UNITS, most=MOST_UNITS)
        battle = Battle(
            next_number(game), tuple(players), units, self.options, active=players[0].id
        )
        return (
            _prepared(battle, hearing, 0)
            if game.fought and game.kind == "battles"
            else [BattleStarted(battle)]
        )


def carried_units(battle: Battle) -> tuple[Unit, ...]:
    """Fled stands return. Destroyed and surrendered ones do only with the full-strength option."""

    def carried(unit: Unit) -> Unit:
        gone = unit.lost_before + unit.lost
        back = gone if battle.options.full_strength else 0
        stands = min(MOST_STANDS, unit.stands - unit.lost + back)
        return Unit(
            unit.id,
            unit.player,
            unit.name,
            unit.troop,
            unit.weapon,
            stands,
            lost_before=gone - back,
        )

    return tuple(map(carried, battle.units))


@dataclass(frozen=True)
class NextBattle(Command):
    """The same players and their survivors. Each player rolls for preparation arguments."""

    after: int  # the number of the battle that it follows
    modifier: int = 0

    def check_timely(self, game: Game) -> None:
        if len(game.fought) > self.after:
            raise ImpossibleError(Why.BATTLE_IS_OVER, number=self.after + 1)

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        number = next_number(game)
        if not game.fought or game.kind != "battles":
            raise ImpossibleError(Why.NOT_LINKED)
        last = game.fought[-1]
        players = tuple(replace(player, argued=0, preparations=0) for player in last.players)
        battle = Battle(
            number, players, carried_units(last), last.options, active=last.playing[0].id
        )
        return _prepared(battle, hearing, check_modifier(self.modifier))


def _prepared(battle: Battle, hearing: Hearing, modifier: int) -> list[Event]:
    faces = {p.id: hearing.dice.roll(1, Purpose("preparation", p.name))[0] for p in battle.playing}
    arguments = {player: max(0, face + modifier) for player, face in faces.items()}
    return [
        BattleStarted(replace(battle, turn=0)),
        PreparationRolled(faces, arguments, hearing.dice.real, modifier),
    ]


@dataclass(frozen=True)
class BattleStarted(Event, tag="BattleStarted"):
    battle: Battle

    def apply(self, game: Game) -> Game:
        if self.battle.number != next_number(game):
            raise ImpossibleError(Why.BATTLES_OUT_OF_ORDER)
        battle = self.battle.check_units().check()
        rostered = {p.id for p in battle.playing} <= {unit.player for unit in battle.units}
        return replace(game, battle=replace(battle, rostered=rostered), battle_result=None)


@dataclass(frozen=True)
class PreparationRolled(Event, tag="PreparationRolled"):
    faces: dict[str, int]
    arguments: dict[str, int]
    real: bool = False
    modifier: int = 0

    def apply(self, game: Game) -> Game:
        check_faces(self.faces.values())
        battle = game.the_battle
        players = [replace(battle.player(p), preparations=n) for p, n in self.arguments.items()]
        throws = ((battle.player(player).name, face) for player, face in self.faces.items())
        game = game.showing("preparation", self, in_battle=True).counting(
            () if self.real else throws
        )
        return replace(game, battle=battle.with_players(*players))


@dataclass(frozen=True)
class EndBattle(BattleCommand):
    winner: str = ""

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        battle = game.the_battle
        if self.winner and self.winner not in battle.sides:
            raise ImpossibleError(Why.NO_SUCH_SIDE, side=self.winner)
        if battle.stack:
            hearing.object(Why.UNSETTLED_AT_END)
        if winners := tuple(dict.fromkeys(argument.player_name for argument in battle.won)):
            hearing.object(Why.UNCLAIMED_AT_END, players=winners)
        return [BattleEnded(self.winner)]


@dataclass(frozen=True)
class BattleEnded(Event, tag="BattleEnded"):
    winner: str

    def apply(self, game: Game) -> Game:
        ended = replace(game.the_battle, winner=self.winner, stack=(), unclaimed=())
        game = game.expiring("this turn", "next turn", "this battle")
        return replace(game, battle=None, battle_result=None, fought=(*game.fought, ended))
