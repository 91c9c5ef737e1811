"""Settling an order of play by dice."""

from collections.abc import Mapping
from typing import NamedTuple

from companion.rules.dice import FACES, Dice

Throws = tuple[tuple[str, int], ...]  # who rolled each die, and its face


class RollOff(NamedTuple):
    order: tuple[str, ...]
    words: str = ""
    throws: Throws = ()  # of the app's own dice


def roll_off(names: Mapping[str, str], dice: Dice) -> RollOff:
    order, faces = _rank(names, dice)
    rolls = ", ".join(f"{name} {face}" for name, face in faces)
    words = f"Roll-off{', real dice' * dice.real}: {rolls}. "
    return RollOff(tuple(order), words, () if dice.real else tuple(faces))


def _rank(names: Mapping[str, str], dice: Dice) -> tuple[list[str], list[tuple[str, int]]]:
    """The ids from highest roll to lowest, and every roll. Those who tie roll again."""
    if len(names) < 2:
        return list(names), []
    faces = {key: dice.roll(1, f"{name} rolls for order")[0] for key, name in names.items()}
    order: list[str] = []
    rolls = [(names[key], face) for key, face in faces.items()]
    for face in reversed(FACES):
        tied, again = _rank({key: names[key] for key in names if faces[key] == face}, dice)
        order += tied
        rolls += again
    return order, rolls
