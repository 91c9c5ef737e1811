"""A game's strengths over time."""

from companion.games.state.game import Game
from companion.reports.figures import Figures
from companion.words.inks import side_inks
from companion.words.war import chapter_name


def strengths(game: Game) -> Figures:
    """Each nation's men by move, or each side's stands before and after every battle."""
    if war := game.war:
        story = war.story
        steps = tuple(chapter_name(chapter) for chapter in story)
        by_nation = ((n, tuple(chapter.strength(n.id) for chapter in story)) for n in war.nations)
        has_men = any(chapter.armies for chapter in story)
        return Figures(
            "men",
            steps,
            tuple((n.name, men) for n, men in by_nation if has_men and (n.side or any(men))),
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
    return Figures(
        "stands",
        steps,
        tuple((side, stands(side)) for side in sides),
        side_inks(sides),
    )
