"""The characters of our own symbol font, which `scripts/draw_artwork.py` draws."""

from enum import StrEnum

_DIE, _HIT, _SAVE, _WON, _ICON = 0xE000, 0xE010, 0xE020, 0xE030, 0xE100


def die(face: int) -> str:
    return chr(_DIE + face)


def hit(face: int) -> str:
    """A die on a solid burst, which means a hit and nothing else."""
    return chr(_HIT + face)


def saved(face: int) -> str:
    """A die on a shield."""
    return chr(_SAVE + face)


def solid_die(face: int) -> str:
    """One that carried an argument or a proposal."""
    return chr(_WON + face)


class Symbol(StrEnum):
    (
        UNDO, LOG, MENU, BACK, ONWARD, PLUS, MINUS, TICK, CROSS, EDIT, UP,
        DICE, RANGE, JUDGE, BATTLE, CAMPAIGN,
        CIVILIANS, ARTILLERY, INFANTRY, CAVALRY, VEHICLES, AIRCRAFT, UNIT,
        HALTED, ANCHOR, STAND, LOST_STAND, ZOOM_IN, ZOOM_OUT, BOOK,
    ) = map(chr, range(_ICON, _ICON + 30))  # fmt: skip


def troop_symbol(troop: str) -> Symbol:
    known = ("Civilians", "Artillery", "Infantry", "Cavalry", "Vehicles", "Aircraft")
    return Symbol[troop.upper()] if troop in known else Symbol.UNIT
