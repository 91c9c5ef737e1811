"""What every screen takes for granted, checked when a game is imported.

A game that is already stored is never held to this. Nor does it use the limits of play, so tightening
one of those cannot shut a backup out.
"""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from companion.games.core.flow import unfold
from companion.games.core.opening import GameOpened, GameRenamed
from companion.games.state.argued import Reasoning
from companion.games.state.battle import Player, Unit
from companion.games.state.forces import Army, Nation, Navy, Place
from companion.games.state.game import Game
from companion.games.state.results import Result
from companion.games.state.situation import Fact, Marker, Track
from companion.games.state.war import Deed, Picture, QuickBattle, War, WarOptions
from companion.games.war.charting import PlacesMoved
from companion.games.war.terms import TermsSet
from companion.rules.amendments import Effect
from companion.rules.armies import MOST_MEN
from companion.rules.changes import ArgumentsPerTurn, subject_of
from companion.rules.errors import NonsenseError, check_whole
from companion.rules.methods import METHODS
from companion.rules.reading import read_date
from companion.rules.rulebook import PRINTED, Grade, Rulebook, Troop, Weapon
from companion.store.errors import DamagedError
from companion.store.format.entries import Entry, as_damage
from companion.words.log.lines import told

MOST_DRAWN = 2_000  # stands or moves
_CALLED: dict[type, str] = {
    GameOpened: "game", GameRenamed: "game", Troop: "troop type", Weapon: "weapon", Grade: "grade",
    Player: "player", Unit: "unit", Effect: "effect",
    Nation: "nation", Place: "place", Army: "army", Navy: "navy",
    Track: "track", Fact: "fact", Marker: "marker",
}  # fmt: skip


def check_entry(entry: Entry) -> None:
    """Each entry and not only the last state, since Undo can lead back to any of them."""
    try:
        for part in _parts(tuple(entry.decoded())):
            _check(part)
    except NonsenseError as fault:
        raise DamagedError(str(fault)) from None


def check_words(entry: Entry, before: Game) -> None:
    """Words are made only when they are shown, so what cannot be told would break a screen."""
    events = entry.decoded()
    with as_damage():
        told(unfold(before, events))


def check_game(game: Game) -> None:
    try:
        for part in _parts(game):
            _check(part)
    except NonsenseError as fault:
        raise DamagedError(f"{game.name}: {fault}") from None


def _parts(value: object) -> Iterator[object]:
    if isinstance(value, tuple):
        inside = list(value)
    elif isinstance(value, dict):
        inside = list(value.values())
    elif is_dataclass(value) and not isinstance(value, Deed | Result):
        inside = [getattr(value, part.name) for part in fields(value)]
    else:
        return
    yield value
    for each in inside:
        if not isinstance(each, str | int):
            yield from _parts(each)


def _check(part: object) -> None:
    if called := _CALLED.get(type(part)):
        for field in ("id", "name", "text"):
            if hasattr(part, field) and not getattr(part, field).strip():
                raise NonsenseError(f"One {called} has no {field}.")
    match part:
        case tuple():
            ids = [each.id for each in part if type(each) in _CALLED and hasattr(each, "id")]
            if len(set(ids)) < len(ids):
                raise NonsenseError(f"One {_CALLED[type(part[0])]} has the id of another.")
        case Rulebook():
            _check_rulebook(part)
        case Effect(change=change) if not isinstance(change, ArgumentsPerTurn):
            if not subject_of(change).strip():
                raise NonsenseError("One effect has no name or words.")
        case Unit():
            check_whole("A number of stands", part.stands, 0, MOST_DRAWN)
        case Place(at=(x, y)) | Picture(size=(x, y)):
            for n in (x, y):
                check_whole("A spot on the map", n, int(isinstance(part, Picture)), 10**6)
        case PlacesMoved():
            for spot in part.spots.values():
                _check(Place("id", "name", at=spot))
        case Track() | Fact():
            _check_situation(part)
        case QuickBattle() if part.beaten not in (None, 0, 1):
            raise NonsenseError("A battle has only two sides.")
        case Army():
            check_whole("An army's men", part.men, 1, MOST_MEN)
        case Reasoning() if len(part.reasons) > 3:
            raise NonsenseError("An argument has more than three reasons.")
        case WarOptions():
            _check_options(part)
        case War() | TermsSet():
            check_whole("The number of moves", part.moves, 0, MOST_DRAWN)
            check_whole("The move", getattr(part, "move", 1), 1, MOST_DRAWN)
            read_date(part.starts)


def _check_situation(part: Track | Fact) -> None:
    if isinstance(part, Fact):
        check_whole("A fact's move", part.from_move, 1, MOST_DRAWN)
        check_whole("The move that ended a fact", part.ended_in, 0, MOST_DRAWN)
    else:
        check_whole("A track's low end", part.low, -(10**6), 10**6)
        check_whole("A track's high end", part.high, part.low + 1, 10**6 + 1)
        check_whole("A track's value", part.value, part.low, part.high)


def _check_options(options: WarOptions) -> None:
    check_whole("Men per stand", options.men_per_stand, 0, MOST_MEN)
    check_whole("The number of rests needed", options.rests_needed, 1, MOST_DRAWN)
    check_whole("The length of a move", options.move_length, 1, MOST_DRAWN)
    if options.method not in METHODS:
        raise NonsenseError("The usual way to judge is not one that this release knows.")


def _check_rulebook(book: Rulebook) -> None:
    """Forms open on the printed names."""
    for troop in PRINTED.troops:
        book.troop(troop.name)
    for weapon in PRINTED.weapons:
        book.weapon(weapon.name)
    for grade in PRINTED.grades:
        book.grade(grade.name)
