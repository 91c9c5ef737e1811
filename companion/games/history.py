"""A game's course, as the charts, the diary and the CSV show it."""

from dataclasses import dataclass

from companion.games.effects import describe, idleness
from companion.games.inks import SIDE_INKS
from companion.games.state import Game


@dataclass(frozen=True)
class Strengths:
    unit: str  # "men" or "stands"
    steps: tuple[str, ...]
    series: tuple[tuple[str, tuple[int, ...]], ...]
    inks: dict[str, int]  # each series' colour, by number


def strengths(game: Game) -> Strengths:
    """Each nation's men by move, or each side's stands before and after every battle."""
    if war := game.war:
        story = war.story
        steps = tuple(chapter.name for chapter in story)
        by_nation = ((n, tuple(chapter.strength(n.id) for chapter in story)) for n in war.nations)
        return Strengths(
            "men",
            steps,
            tuple((n.name, men) for n, men in by_nation if n.side or any(men)),
            {n.name: n.ink for n in war.nations},
        )
    battles = game.battles
    steps = tuple(
        f"{when} battle {battle.number}"
        for battle in battles
        for when in ("Before", "During" if battle is game.battle else "After")
    )

    def stands(side: str) -> tuple[int, ...]:
        forces = (battle.units_on(side) for battle in battles)
        return tuple(
            n
            for units in forces
            for n in (sum(u.stands for u in units), sum(u.stands - u.lost for u in units))
        )

    sides = dict.fromkeys(side for battle in battles for side in battle.sides)
    return Strengths(
        "stands",
        steps,
        tuple((side, stands(side)) for side in sides),
        {side: SIDE_INKS.get(side, n) for n, side in enumerate(sides)},
    )


def rule_history(game: Game) -> dict[str, list[str]]:
    """Every effect there has been, under the battle that it began in, and what became of it."""
    names = {0: "Outside battles", **{battle.number: battle.name for battle in game.battles}}
    effects = [
        *((old.effect, old.how) for old in game.lapsed),
        *((e, idleness(game, e) or "in force") for e in game.effects),
    ]
    history: dict[str, list[str]] = {}
    for effect, fate in sorted(effects, key=lambda pair: pair[0].battle):
        line = f"{describe(effect)} ({effect.origin}). {fate.capitalize()}."
        history.setdefault(names.get(effect.battle, names[0]), []).append(line)
    return history
