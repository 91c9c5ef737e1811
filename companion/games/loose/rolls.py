"""Moves, volleys and saves that need no roster."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import ClassVar, cast

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.game import Game
from companion.games.state.results import Area, Volley
from companion.rules.amendments import EVERYONE, Rules, Target
from companion.rules.dice import Dice, Purpose, Throw, check_faces, check_modifier
from companion.rules.errors import NonsenseError, check_whole
from companion.rules.rulebook import MOST_DICE, MOST_STANDS

MOST_MOVES = 40
MOST_HITS = MOST_STANDS * MOST_DICE


class Rolled(Event):
    """An event whose result stays on screen."""

    only_dice = True
    area: ClassVar[Area]
    by: Target

    @property
    @abstractmethod
    def app_faces(self) -> Iterable[int]:
        """Those of the app's own dice."""

    def shown(self, game: Game, *, in_battle: bool = False) -> Game:
        roller = game.player_name(self.by)
        game = game.showing(self.area, self, in_battle=in_battle)
        return game.counting((roller, face) for face in self.app_faces)

    def apply(self, game: Game) -> Game:
        return self.shown(game)


class Thrown(Rolled):
    """One whose dice each succeed or fail."""

    throw: Throw

    @property
    def app_faces(self) -> Iterable[int]:
        return () if self.throw.real else self.throw.faces


@dataclass(frozen=True)
class Move:
    mover: str
    formula: str
    faces: tuple[int, ...]
    inches: int
    troop: str = ""

    def __post_init__(self) -> None:
        check_faces(self.faces)


def roll_move(rules: Rules, dice: Dice, troop_name: str, mover: str, modifier: int) -> Move:
    troop = rules.book.troop(troop_name)
    bonus = rules.bonus("movement") + check_modifier(modifier)
    faces = dice.roll(troop.dice, Purpose("move", mover, troop.formula(bonus)))
    return Move(mover, troop.formula(bonus), faces, troop.move(faces, bonus), troop_name)


@dataclass(frozen=True)
class MoveTroops(Command):
    """`each` separate rolls for every troop type named."""

    troops: tuple[str, ...]
    each: int = 1
    modifier: int = 0
    by: Target = EVERYONE

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        check_whole("The number of units", self.each, 1, MOST_MOVES)
        rules = game.rules(self.by)
        moves = tuple(
            roll_move(
                rules, hearing.dice, name, f"{name} {n}" if self.each > 1 else name, self.modifier
            )
            for name in self.troops
            for n in range(1, self.each + 1)
        )
        return [TroopsMoved(moves, self.modifier, hearing.dice.real, self.by)]


@dataclass(frozen=True)
class TroopsMoved(Rolled, tag="TroopsMoved"):
    area = "move"
    moves: tuple[Move, ...]
    modifier: int = 0
    real: bool = False
    by: Target = EVERYONE

    @property
    def is_a_units_go(self) -> bool:
        """A loose roll names troop types, even one that borrows a unit's rules."""
        return bool(self.by.unit) and [move.mover for move in self.moves] == [self.by.name]

    @property
    def app_faces(self) -> Iterable[int]:
        return () if self.real else (face for move in self.moves for face in move.faces)

    def apply(self, game: Game) -> Game:
        if not self.is_a_units_go:
            return self.shown(game)
        battle = game.the_battle.acted_in_by(self.by.player)
        battle = battle.moving(self.by.unit, self.moves[0].inches)
        return replace(self.shown(game, in_battle=True), battle=battle)


def throw_volley(rules: Rules, dice: Dice, stands: int, weapon: str, modifier: int) -> Throw:
    check_whole("The number of stands", stands, 1, MOST_STANDS)
    needs = rules.hit_needs(weapon, check_modifier(modifier))
    return dice.throw(volley_dice(rules, stands, weapon), needs, Purpose("volley", stands))


def volley_dice(rules: Rules, stands: int, weapon: str) -> int:
    return stands * (rules.book.weapon(weapon).dice_per_stand if weapon else 1)


@dataclass(frozen=True)
class FireVolley(Command):
    stands: int
    weapon: str = ""
    modifier: int = 0
    by: Target = EVERYONE

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        rules = game.rules(self.by)
        throw = throw_volley(rules, hearing.dice, self.stands, self.weapon, self.modifier)
        new_id = hearing.new_id()
        return [
            VolleyFired(self.stands, throw, self.modifier, self.by, weapon=self.weapon, id=new_id)
        ]


@dataclass(frozen=True)
class VolleyFired(Thrown, tag="VolleyFired"):
    area = "fight"
    stands: int
    throw: Throw
    modifier: int = 0
    by: Target = EVERYONE
    weapon: str = field(default="", kw_only=True)
    id: str = field(default="", kw_only=True)

    def apply(self, game: Game) -> Game:
        volley = Volley(self.id or f"roll {game.shown + 1}", self.throw.successes)
        return replace(self.shown(game), volley=volley)


def volley_to_repeat(game: Game) -> FireVolley | None:
    """This turn's last volley on the Dice tab, while its weapon and whoever fired it remain."""
    result = game.latest("fight")
    if result is None or result.before.turn_in_play != game.turn_in_play:
        return None
    roll = cast(VolleyFired, result.roll)
    try:
        by = game.the_battle.current(roll.by) if roll.by.player else EVERYONE
        game.player_name(by)
        volley_dice(game.rules(by), roll.stands, roll.weapon)
    except NonsenseError:
        return None
    return FireVolley(roll.stands, roll.weapon, roll.modifier, by)


def throw_saves(rules: Rules, dice: Dice, hits: int, grade: str, modifier: int) -> Throw:
    """Hits with no grade are left unargued, and no die can save them."""
    check_whole("The number of hits", hits, 1, MOST_HITS)
    if not grade:
        return Throw(hits, 7, 0)
    needs = rules.grade_needs(grade, "saves", check_modifier(modifier))
    return dice.throw(hits, needs, Purpose("saves", grade))


@dataclass(frozen=True)
class RollSaves(Command):
    volley: Volley  # as it stood when they were graded
    hits: int
    grade: str
    modifier: int = 0
    by: Target = EVERYONE

    def check_timely(self, game: Game) -> None:
        if game.volley != self.volley:
            raise ImpossibleError(Why.VOLLEY_HAS_CHANGED)

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        if 0 < game.volley.hits < self.hits:
            raise ImpossibleError(Why.TOO_FEW_HITS, hits=game.volley.hits)
        rules = game.rules(self.by)
        throw = throw_saves(rules, hearing.dice, self.hits, self.grade, self.modifier)
        return [SavesRolled(self.grade, throw, self.modifier, self.by)]


@dataclass(frozen=True)
class SavesRolled(Thrown, tag="SavesRolled"):
    area = "save"
    grade: str
    throw: Throw
    modifier: int = 0
    by: Target = EVERYONE

    @property
    def lost(self) -> int:
        return self.throw.dice - self.throw.successes

    def apply(self, game: Game) -> Game:
        left = max(0, game.volley.hits - self.throw.dice)
        lost = game.volley.lost + self.lost if left else 0
        return replace(self.shown(game), volley=Volley(game.volley.id, left, lost))
