"""What every screen takes for granted, checked when a game is imported.

A game that is already stored is never held to this, so no later check can shut one out.
"""

from collections.abc import Iterator
from dataclasses import is_dataclass

from companion.games.battle.state import Player, Unit
from companion.games.opening import GameOpened, GameRenamed
from companion.games.state import Game
from companion.games.war.forces import Army, Nation, Navy, Place
from companion.rules.amendments import Effect
from companion.rules.errors import NonsenseError
from companion.rules.rulebook import PRINTED, Grade, Rulebook, Troop, Weapon
from companion.store.entries import Entry
from companion.store.errors import DamagedError

_CALLED: dict[type, str] = {
    GameOpened: "game", GameRenamed: "game", Troop: "troop type", Weapon: "weapon", Grade: "grade",
    Player: "player", Unit: "unit", Effect: "effect",
    Nation: "nation", Place: "place", Army: "army", Navy: "navy",
}  # fmt: skip


def check_entry(entry: Entry) -> None:
    """Each entry and not only the last state, since Undo can lead back to any of them."""
    try:
        for part in _parts(tuple(entry.decoded())):
            _check(part)
    except NonsenseError as fault:
        raise DamagedError(str(fault)) from None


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
    elif is_dataclass(value):
        inside = list(vars(value).values())
    else:
        return
    yield value
    for each in inside:
        if not isinstance(each, str | int):
            yield from _parts(each)


def _check(part: object) -> None:
    if called := _CALLED.get(type(part)):
        for field in ("id", "name"):
            if hasattr(part, field) and not getattr(part, field).strip():
                raise NonsenseError(f"One {called} has no {field}.")
    match part:
        case tuple():
            ids = [each.id for each in part if type(each) in _CALLED and hasattr(each, "id")]
            if len(set(ids)) < len(ids):
                raise NonsenseError(f"One {_CALLED[type(part[0])]} has the id of another.")
        case Rulebook():
            _check_rulebook(part)


def _check_rulebook(book: Rulebook) -> None:
    """Forms open on the printed names."""
    for troop in PRINTED.troops:
        book.troop(troop.name)
    for weapon in PRINTED.weapons:
        book.weapon(weapon.name)
    for grade in PRINTED.grades:
        book.grade(grade.name)
