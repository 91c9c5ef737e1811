"""Units whose troop type or weapon is no longer in the rules. They cannot act until edited."""

from companion.games.core.flow import Hearing
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.battle import Unit
from companion.games.state.game import Game


def out_of_the_rules(game: Game, unit: Unit) -> tuple[str, ...]:
    """Its troop type and its weapon, if they have been repealed or have lapsed."""
    book = game.rules(game.the_battle.target_of(unit)).book
    troop = () if any(t.name == unit.troop for t in book.troops) else (unit.troop,)
    weapon = () if any(w.name == unit.weapon for w in book.weapons) else (unit.weapon,)
    return (*troop, *weapon)


def check_in_the_rules(game: Game, unit: Unit) -> None:
    if gone := out_of_the_rules(game, unit):
        name = game.the_battle.target_of(unit).name
        raise ImpossibleError(Why.OUT_OF_THE_RULES, unit=name, gone=gone)


def object_to_stranding(before: Game, after: Game, hearing: Hearing) -> None:
    for unit in after.battle.units if after.battle else ():
        if unit.living and out_of_the_rules(after, unit) and not out_of_the_rules(before, unit):
            name = after.the_battle.target_of(unit).name
            hearing.object(Why.STRANDED, unit=name)
