"""What counts as an army's full strength, and how it is shared and shown, on a campaign's terms."""

from collections.abc import Iterable

from companion.games.state.forces import Army
from companion.games.state.war import War
from companion.rules.armies import (
    CLASSES,
    LARGE,
    MOST_MEN,
    reorganise,
    suggested_scale,
    usual_split,
)


def largest_army(war: War) -> int:
    return LARGE if war.options.army_classes else MOST_MEN


def has_class(war: War, army: Army) -> bool:
    """The story may hold a larger army, from before the classes were taken up."""
    return war.options.army_classes and army.men <= LARGE


def full_strength(war: War, army: Army) -> int:
    if has_class(war, army):
        return min(size for size in CLASSES if size >= army.men)
    return max(army.men, army.full)


def is_under_strength(war: War, army: Army) -> bool:
    return army.men < full_strength(war, army)


def split_as_usual(war: War, men: int) -> tuple[int, ...]:
    if war.options.army_classes:
        return tuple(usual_split(men))
    return tuple(filter(None, (men - men // 2, men // 2)))


def amalgamated_as_usual(war: War, *men: int) -> tuple[int, ...]:
    return tuple(reorganise(*men)) if war.options.army_classes else (sum(men),)


def men_a_stand(war: War, armies: Iterable[str]) -> int:
    """The campaign's own figure, or else one that suits the armies in this battle."""
    return war.options.men_per_stand or suggested_scale([war.army(army).men for army in armies])
