"""Settling an order of play by dice."""

from collections.abc import Mapping
from typing import NamedTuple

from companion.rules.dice import FACES, Dice, Purpose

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
