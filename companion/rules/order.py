"""Settling an order of play by dice."""

from collections.abc import Mapping

from companion.rules.dice import FACES, Dice

Throws = tuple[tuple[str, int], ...]  # who rolled each die, and its face


def roll_off(names: Mapping[str, str], dice: Dice) -> tuple[list[str], list[tuple[str, int]]]:
    """The ids from highest roll to lowest, and every roll. Those who tie roll again."""
    if len(names) < 2:
        return list(names), []
    faces = {key: dice.roll(1, f"{name} rolls for order")[0] for key, name in names.items()}
    order: list[str] = []
    rolls = [(names[key], face) for key, face in faces.items()]
    for face in reversed(FACES):
        tied, again = roll_off({key: names[key] for key in names if faces[key] == face}, dice)
        order += tied
        rolls += again
    return order, rolls


def roll_off_words(faces: list[tuple[str, int]], real: bool) -> str:
    return (
        f"Roll-off{', real dice' * real}: {', '.join(f'{name} {face}' for name, face in faces)}. "
    )
