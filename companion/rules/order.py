"""Settling an order of play, or rival proposals, by dice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.rules.dice import FACES, Dice, Purpose, check_faces

Throws = tuple[tuple[str, int], ...]  # who rolled each die, and its face


class RollOff(NamedTuple):
    order: tuple[str, ...]
    throws: Throws = ()  # of the app's own dice
    real_throws: Throws = ()


def roll_off(names: Mapping[str, str], dice: Dice) -> RollOff:
    order, faces = _rank(names, dice)
    throws = tuple(faces)
    return RollOff(tuple(order), real_throws=throws) if dice.real else RollOff(tuple(order), throws)


def _rank(names: Mapping[str, str], dice: Dice) -> tuple[list[str], list[tuple[str, int]]]:
    """The ids from highest roll to lowest, and every roll. Those who tie roll again."""
    if len(names) < 2:
        return list(names), []
    faces = {key: dice.roll(1, Purpose("order", name))[0] for key, name in names.items()}
    order: list[str] = []
    rolls = [(names[key], face) for key, face in faces.items()]
    for face in reversed(FACES):
        tied, again = _rank({key: names[key] for key in names if faces[key] == face}, dice)
        order += tied
        rolls += again
    return order, rolls


@dataclass(frozen=True)
class Contender:
    proposal: str
    name: str  # of whoever proposed it
    plus: int = 0  # its pros less its cons


@dataclass(frozen=True)
class RivalRoll:
    rival: Contender
    faces: tuple[int, ...]

    def __post_init__(self) -> None:
        check_faces(self.faces)

    @property
    def total(self) -> int:
        return sum(self.faces) + self.rival.plus


def roll_off_rivals(
    rivals: Sequence[Contender], dice: Dice
) -> tuple[Contender, tuple[tuple[RivalRoll, ...], ...]]:
    """The winner on 2D6, and every round. Those who tie for the highest roll again."""
    rounds = []
    while rivals[1:]:
        rolls = tuple(
            RivalRoll(rival, dice.roll(2, Purpose("verdict", f"Roll-off: {rival.name}")))
            for rival in rivals
        )
        best = max(roll.total for roll in rolls)
        rivals = [roll.rival for roll in rolls if roll.total == best]
        rounds.append(rolls)
    return rivals[0], tuple(rounds)
