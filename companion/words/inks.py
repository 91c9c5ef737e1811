"""How nations and sides are told apart, on screen and in the diary: by colour, and by dash."""

from collections.abc import Iterable
from itertools import cycle

from companion.games.state.battle import Battle
from companion.games.state.game import Game

# A nation stores its number, so new ones go last.
INKS = {
    "Purple": ("#8a3b8f", "#dba0e0"), "Red": ("#a63017", "#f5947a"), "Blue": ("#1f5fa8", "#8fbcf5"),
    "Green": ("#2f6f35", "#94d199"), "Teal": ("#0b6c7c", "#74cfdd"), "Yellow": ("#805a00", "#e6c15c"),
    "Violet": ("#5b4bb0", "#b8adf5"), "Brown": ("#6b4a2f", "#d1ad8c"), "Orange": ("#9c4a00", "#f5ab66"),
    "Pink": ("#ab2d66", "#f59bc3"), "Grey": ("#555a60", "#b9c0c7"), "Black": ("#33302b", "#9c978d"),
    "White": ("#6b6455", "#f2ede2"),
}  # fmt: skip
LIGHT_INKS, DARK_INKS = (tuple(pair[dark] for pair in INKS.values()) for dark in (0, 1))
_NAMED = {name.casefold(): number for number, name in enumerate(INKS)}
DASHES: tuple[list[float] | None, ...] = (None, [8, 4], [2, 4], [10, 4, 2, 4], [5, 7], [14, 3])


def ink(number: int, *, dark: bool) -> str:
    inks = DARK_INKS if dark else LIGHT_INKS
    return inks[number % len(inks)]


def side_inks(sides: Iterable[str]) -> dict[str, int]:
    """A side that is named after a colour wears it, and the others take those that are left."""
    named = {side: _NAMED.get(side.casefold()) for side in sides}
    free = cycle([n for n in (*range(1, len(INKS)), 0) if n not in named.values()] or [0])
    return {side: next(free) if number is None else number for side, number in named.items()}


def player_inks(game: Game, battle: Battle) -> dict[str, int]:
    """A nation keeps on the table the colour that it has on the map."""
    sides = side_inks(side for fought in game.battles for side in fought.sides)
    nations = {nation.id: nation.ink for nation in game.war.nations} if game.war else {}
    return {player.id: nations.get(player.id, sides[player.side]) for player in battle.players}


HOLDER_TINT = 0.34


def mix(one: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a * share + b * (1 - share)) for a, b in pairs).hex()


SEA = {False: "#d9e6ea", True: "#16242b"}
