"""The characters of our own symbol font, which `scripts/draw_artwork.py` draws."""

from enum import StrEnum

_DIE, _HIT, _ICON = 0xE000, 0xE010, 0xE100


def die(face: int) -> str:
    return chr(_DIE + face)


def hit(face: int) -> str:
    """A die on a solid burst, so that a success stands out by shape."""
    return chr(_HIT + face)


class Symbol(StrEnum):
    (
        UNDO, LOG, MENU, BACK, ONWARD, PLUS, MINUS, TICK, CROSS, EDIT, UP,
        DICE, RANGE, JUDGE, BATTLE, CAMPAIGN,
        CIVILIANS, ARTILLERY, INFANTRY, CAVALRY, VEHICLES, AIRCRAFT, UNIT,
        HALTED, ANCHOR, UNTICKED,
    ) = map(chr, range(_ICON, _ICON + 26))  # fmt: skip


def troop_symbol(troop: str) -> Symbol:
    known = ("Civilians", "Artillery", "Infantry", "Cavalry", "Vehicles", "Aircraft")
    return Symbol[troop.upper()] if troop in known else Symbol.UNIT
