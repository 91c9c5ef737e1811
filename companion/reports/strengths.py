"""A game's strengths over time, as the charts, the diary and the CSV show it."""

from dataclasses import dataclass

from companion.games.state.game import Game
from companion.words.inks import side_inks
from companion.words.war import chapter_name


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
        steps = tuple(chapter_name(chapter) for chapter in story)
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
        side_inks(sides),
    )
