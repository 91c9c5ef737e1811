"""Moves, volleys and saves that need no roster."""

from abc import abstractmethod
from dataclasses import dataclass, field, replace

from companion.games.flow import Command, Event, Table
from companion.games.results import DiceRow, Result, needing, rows_of, with_modifier
from companion.games.state import Game
from companion.rules.amendments import EVERYONE, Rules, Target
from companion.rules.dice import Dice, Throw, check_faces, check_modifier
from companion.rules.errors import NonsenseError, check_whole
from companion.rules.rulebook import MOST_DICE, MOST_STANDS
from companion.rules.wording import counted, inches, is_plural

MOST_MOVES = 40
MOST_HITS = MOST_STANDS * MOST_DICE


class Rolled(Event):
    """An event whose result stays on screen."""

    only_dice = True
    by: Target

    @abstractmethod
    def result(self, game: Game) -> Result: ...

    def apply(self, game: Game) -> Game:
        return game.showing(self.result(game), game.player_name(self.by))

    def tell(self, game: Game) -> str:
        return str(self.result(game))


@dataclass(frozen=True)
class Move:
    mover: str
    formula: str
    faces: tuple[int, ...]
    inches: int

    def __post_init__(self) -> None:
        check_faces(self.faces)

    def __str__(self) -> str:
        return f"{self.mover} {'move' if is_plural(self.mover) else 'moves'} {inches(self.inches)}"


def roll_move(rules: Rules, dice: Dice, troop_name: str, mover: str, modifier: int) -> Move:
    troop = rules.book.troop(troop_name)
    bonus = rules.bonus("movement") + check_modifier(modifier)
    faces = dice.roll(troop.dice, f"{mover}, {troop.formula(bonus)}")
    return Move(mover, troop.formula(bonus), faces, troop.move(faces, bonus))


@dataclass(frozen=True)
class MoveTroops(Command):
    """`each` separate rolls for every troop type named."""

    troops: tuple[str, ...]
    each: int = 1
    modifier: int = 0
    by: Target = EVERYONE

    def decide(self, game: Game, table: Table) -> list[Event]:
        check_whole("The number of units", self.each, 1, MOST_MOVES)
        rules = game.rules(self.by)
        moves = tuple(
            roll_move(
                rules, table.dice, name, f"{name} {n}" if self.each > 1 else name, self.modifier
            )
            for name in self.troops
            for n in range(1, self.each + 1)
        )
        notes = rules.notes_on_roll("movement", *self.troops)
        return [TroopsMoved(moves, self.modifier, table.dice.real, self.by, notes)]


@dataclass(frozen=True)
class TroopsMoved(Rolled):
    moves: tuple[Move, ...]
    modifier: int = 0
    real: bool = False
    by: Target = EVERYONE
    notes: tuple[str, ...] = ()

    @property
    def is_a_units_go(self) -> bool:
        """A loose roll names troop types, even one that borrows a unit's rules."""
        return bool(self.by.unit) and [move.mover for move in self.moves] == [self.by.name]

    def apply(self, game: Game) -> Game:
        if not self.is_a_units_go:
            return super().apply(game)
        shown = game.showing(self.result(game), game.player_name(self.by), in_battle=True)
        return replace(shown, battle=game.the_battle.acted_in_by(self.by.player))

    def result(self, game: Game) -> Result:
        modified = with_modifier(self.modifier)
        if len(self.moves) == 1:
            move = self.moves[0]
            detail = f"{move.formula} {modified}".strip()
            return Result("move", str(move), detail, (DiceRow(move.faces),), self.notes, self.real)
        rows = tuple(DiceRow(move.faces, label=str(move)) for move in self.moves)
        return Result("move", f"{len(rows)} moves", modified, rows, self.notes, self.real)


def throw_volley(rules: Rules, dice: Dice, stands: int, weapon: str, modifier: int) -> Throw:
    check_whole("The number of stands", stands, 1, MOST_STANDS)
    needs = rules.hit_needs(weapon, check_modifier(modifier))
    return dice.throw(volley_dice(rules, stands, weapon), needs, counted(stands, "stand"))


def volley_dice(rules: Rules, stands: int, weapon: str) -> int:
    return stands * (rules.book.weapon(weapon).dice_per_stand if weapon else 1)


@dataclass(frozen=True)
class FireVolley(Command):
    stands: int
    weapon: str = ""
    modifier: int = 0
    by: Target = EVERYONE

    def decide(self, game: Game, table: Table) -> list[Event]:
        rules = game.rules(self.by)
        throw = throw_volley(rules, table.dice, self.stands, self.weapon, self.modifier)
        notes = rules.notes_on_roll("hits", self.weapon)
        return [
            VolleyFired(
                self.stands,
                throw,
                self.modifier,
                self.by,
                notes,
                weapon=self.weapon,
                id=table.new_id(),
            )
        ]


@dataclass(frozen=True)
class VolleyFired(Rolled):
    stands: int
    throw: Throw
    modifier: int = 0
    by: Target = EVERYONE
    notes: tuple[str, ...] = ()
    weapon: str = field(default="", kw_only=True)
    id: str = field(default="", kw_only=True)

    def result(self, game: Game) -> Result:
        hits = self.throw.successes
        headline = (
            f"{counted(hits, 'hit') if hits else 'No hits'} from {counted(self.stands, 'stand')}"
        )
        detail = f"{counted(self.throw.dice, 'die', 'dice')}, {needing(self.throw, self.modifier)}"
        if self.weapon:
            detail = f"{self.weapon}, {detail}"
        return Result("fight", headline, detail, rows_of(self.throw), self.notes, self.throw.real)

    def apply(self, game: Game) -> Game:
        hits, volley = self.throw.successes, self.id or f"roll {game.shown + 1}"
        return replace(super().apply(game), hits=hits, lost_to_hits=0, volley=volley)


def throw_saves(rules: Rules, dice: Dice, hits: int, grade: str, modifier: int) -> Throw:
    """Hits with no grade are left unargued, and no die can save them."""
    check_whole("The number of hits", hits, 1, MOST_HITS)
    if not grade:
        return Throw(hits, 7, 0)
    needs = rules.grade_needs(grade, "saves", check_modifier(modifier))
    return dice.throw(hits, needs, f"{grade} saves")


def saves_detail(grade: str, throw: Throw, modifier: int) -> str:
    if not grade:
        return f"{counted(throw.dice, 'hit')} left unargued"
    return f"{throw.successes} of {throw.dice} saved as {grade}, {needing(throw, modifier)}"


def stands_lost(lost: int) -> str:
    return f"{counted(lost, 'stand') if lost else 'No stands'} lost"


@dataclass(frozen=True)
class RollSaves(Command):
    hits: int
    grade: str
    modifier: int = 0
    by: Target = EVERYONE

    def decide(self, game: Game, table: Table) -> list[Event]:
        if 0 < game.hits < self.hits:
            raise NonsenseError(f"The volley has only {counted(game.hits, 'hit')} left to save.")
        rules = game.rules(self.by)
        throw = throw_saves(rules, table.dice, self.hits, self.grade, self.modifier)
        notes = rules.notes_on_roll("saves", self.grade) if self.grade else ()
        return [SavesRolled(self.grade, throw, self.modifier, self.by, notes)]


@dataclass(frozen=True)
class SavesRolled(Rolled):
    grade: str
    throw: Throw
    modifier: int = 0
    by: Target = EVERYONE
    notes: tuple[str, ...] = ()

    @property
    def lost(self) -> int:
        return self.throw.dice - self.throw.successes

    def result(self, game: Game) -> Result:
        detail = saves_detail(self.grade, self.throw, self.modifier)
        if game.lost_to_hits and self.throw.dice <= game.hits:
            detail += f"; {game.lost_to_hits + self.lost} lost to this volley in all"
        rows = rows_of(self.throw)
        return Result("save", stands_lost(self.lost), detail, rows, self.notes, self.throw.real)

    def apply(self, game: Game) -> Game:
        left = max(0, game.hits - self.throw.dice)
        lost = game.lost_to_hits + self.lost if left else 0
        return replace(super().apply(game), hits=left, lost_to_hits=lost)
