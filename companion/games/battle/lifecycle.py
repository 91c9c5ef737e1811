"""Starting and ending a battle, and linking it to the next."""

from dataclasses import dataclass, field, replace

from companion.games.battle.state import FATES, MOST_PLAYERS, Battle, BattleOptions, Player, Unit
from companion.games.flow import Command, Event, Table
from companion.games.names import check_unused, folded, spelt_as
from companion.games.results import DiceRow, Result, with_modifier
from companion.games.state import Game
from companion.rules.dice import check_faces, check_modifier
from companion.rules.errors import NonsenseError, check_whole
from companion.rules.reading import read_name
from companion.rules.rulebook import MOST_STANDS
from companion.rules.wording import counted, listed, sentence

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
        raise NonsenseError(f"{game.battle.name} is still being fought. End it first.")
    return len(game.fought) + 1


@dataclass(frozen=True)
class StartBattle(Command):
    """With fresh forces. A player who fought earlier in the game, by name, is the same player."""

    seats: tuple[tuple[str, str], ...] = (("Red", "Red"), ("Blue", "Blue"))  # name and side
    preset: str = "Brigade"
    options: BattleOptions = field(default_factory=BattleOptions)

    def decide(self, game: Game, table: Table) -> list[Event]:
        if game.kind == "quick":
            raise NonsenseError("A battle needs a game of its own.")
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
                player_id = table.new_id()
            players.append(Player(player_id, name, spelt_as(read_name(side), sides)))
            sides.append(players[-1].side)
        if len({player.side for player in players}) < 2:
            raise NonsenseError("A battle needs two sides.")
        units = tuple(
            Unit(table.new_id(), player.id, name, troop, weapon, stands)
            for player in players
            for name, ((troop, weapon), stands) in PRESETS[self.preset].items()
        )
        battle = Battle(
            next_number(game), tuple(players), units, self.options, active=players[0].id
        )
        return (
            _prepared(battle, table, 0) if game.fought and not game.war else [BattleStarted(battle)]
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

    modifier: int = 0

    def decide(self, game: Game, table: Table) -> list[Event]:
        number = next_number(game)
        if not game.fought or game.war:
            raise NonsenseError("Only a run of linked battles has a next battle.")
        last = game.fought[-1]
        players = tuple(replace(player, argued=0, preparations=0) for player in last.players)
        battle = Battle(
            number, players, carried_units(last), last.options, active=last.playing[0].id
        )
        return _prepared(battle, table, check_modifier(self.modifier))


def _prepared(battle: Battle, table: Table, modifier: int) -> list[Event]:
    faces = {p.id: table.dice.roll(1, f"{p.name} rolls for preparation")[0] for p in battle.playing}
    arguments = {player: max(0, face + modifier) for player, face in faces.items()}
    return [
        BattleStarted(replace(battle, turn=0)),
        PreparationRolled(faces, arguments, table.dice.real, modifier),
    ]


@dataclass(frozen=True)
class BattleStarted(Event):
    battle: Battle

    def apply(self, game: Game) -> Game:
        if self.battle.number != next_number(game):
            raise NonsenseError("The battles are out of order.")
        battle = self.battle.check_units().check()
        rostered = {p.id for p in battle.playing} <= {unit.player for unit in battle.units}
        return replace(game, battle=replace(battle, rostered=rostered), battle_result=None)

    def tell(self, game: Game) -> str:
        return f"{self.battle.name} is joined by {listed(player.name for player in self.battle.playing)}"


@dataclass(frozen=True)
class PreparationRolled(Event):
    faces: dict[str, int]
    arguments: dict[str, int]
    real: bool = False
    modifier: int = 0

    def apply(self, game: Game) -> Game:
        check_faces(self.faces.values())
        battle = game.the_battle
        players = [replace(battle.player(p), preparations=n) for p, n in self.arguments.items()]
        rollers = [player.name for player in battle.players if player.id in self.faces]
        return replace(
            game.showing(self._result(battle), *rollers, in_battle=True),
            battle=battle.with_players(*players),
        )

    def tell(self, game: Game) -> str:
        return str(self._result(game.the_battle))

    def _result(self, battle: Battle) -> Result:
        rows = tuple(
            DiceRow(
                (self.faces[p.id],), label=f"{p.name}: {counted(self.arguments[p.id], 'argument')}"
            )
            for p in battle.players
            if p.id in self.faces
        )
        detail = with_modifier(self.modifier)
        return Result("preparation", "Preparation rolls", detail, rows, real=self.real)


@dataclass(frozen=True)
class EndBattle(Command):
    winner: str = ""

    def decide(self, game: Game, table: Table) -> list[Event]:
        battle = game.the_battle
        if self.winner and self.winner not in battle.sides:
            raise NonsenseError(f"There is no side called {self.winner}.")
        if battle.stack:
            table.object("Saves or an argument are still to be settled, and would be dropped.")
        if winners := listed(dict.fromkeys(argument.player_name for argument in battle.won)):
            table.object(
                f"No effect is chosen for the argument won by {winners}, so it would lapse."
            )
        return [BattleEnded(self.winner)]


@dataclass(frozen=True)
class BattleEnded(Event):
    winner: str

    def apply(self, game: Game) -> Game:
        ended = replace(game.the_battle, winner=self.winner, stack=(), unclaimed=())
        game = game.expiring("this turn", "next turn", "this battle")
        return replace(game, battle=None, battle_result=None, fought=(*game.fought, ended))

    def tell(self, game: Game) -> str:
        battle = replace(game.the_battle, winner=self.winner)
        expired = listed(str(effect) for effect in game.effects if effect.lasts != "for good")
        lines = [f"{battle.name} is {battle.verdict}", *casualty_lines(battle)]
        return " ".join(map(sentence, [*lines, f"Expired: {expired}"] if expired else lines))


def casualty_lines(battle: Battle) -> list[str]:
    lines = []
    for side in battle.sides:
        if units := battle.units_on(side):
            counts = {fate: sum(unit.losses(fate) for unit in units) for fate in FATES}
            losses = ", ".join(f"{n} {fate}" for fate, n in counts.items() if n) or "no losses"
            lines.append(
                f"{side}: {losses}, of {counted(sum(unit.stands for unit in units), 'stand')}."
            )
    return lines
