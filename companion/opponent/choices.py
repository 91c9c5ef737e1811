"""Each lawful order that a force might be given, and how much good it would do."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from companion.games.state.forces import Army, Force, Navy
from companion.games.state.orders import OrderKind, WrittenOrder
from companion.games.state.war import MOST_FORCES
from companion.games.war.establishment import (
    amalgamated_as_usual,
    is_under_strength,
    largest_army,
    split_as_usual,
)
from companion.games.war.marching import hindrances, landing_places, reach
from companion.opponent.position import GOOD_ODDS, OWN, Position, men_of
from companion.rules.armies import MOST_MEN, SMALL

Aim = Literal[
    "take", "engage", "contest", "relieve", "reinforce", "guard", "approach", "withdraw",
    "ferry", "beat", "recover", "spread", "mass", "hold",
]  # fmt: skip
BOLD = 0.75  # a Forced March or a landing fails more often, and is worth that much less
HOLD_OUT = 3  # moves for which a beaten army will cling to a wanted place


class Choice(NamedTuple):
    score: float
    order: WrittenOrder
    aim: Aim
    goal: str = ""  # the place that it is for, where that lies further on


def choices(at: Position, force: Force) -> Iterator[Choice]:
    if isinstance(force, Navy):
        yield from _sailings(at, force)
    elif not at.war.is_in_battle(force.id):
        goals = at.goals(force)
        yield from _journeys(at, force, goals)
        yield from _battles(at, force)
        yield from _rests(at, force)
        yield from _splits(at, force, goals)
        yield from _amalgamations(at, force)


def _order(force: Force, kind: OrderKind, place: str = "") -> WrittenOrder:
    return WrittenOrder(force.nation, kind, force.id, place)


def _journeys(at: Position, army: Army, goals: dict[str, float]) -> Iterator[Choice]:
    """It forces no march past a stronger enemy, and sails only for what it wants."""
    if hindrances(at.war, army):
        return
    next_to = at.roads.next_to
    coasts = landing_places(at.war, army) if at.war.navies else []
    is_marooned = not next_to[army.place]
    ways: dict[str, OrderKind] = {p: "land" for p in coasts if is_marooned or p in at.wants}
    for via in next_to[army.place]:
        if all(at.foes[p] <= army.men + at.beside(army, p) for p in (army.place, via)):
            ways |= dict.fromkeys(next_to[via], "forced march")
    ways |= dict.fromkeys(next_to[army.place], "march")
    staying = at.value(army, army.place, goals)
    for place, kind in ways.items():
        if place != army.place and place not in at.closed:
            score = (at.value(army, place, goals) - staying) * (1 if kind == "march" else BOLD)
            if score > 0:
                goal = at.onward(place, goals)[1]
                yield Choice(score, _order(army, kind, place), _aim(at, army, place, goal), goal)


def _aim(at: Position, army: Army, place: str, goal: str) -> Aim:
    if at.foes[place] and (at.ours[place] or at.is_friendly(place)):
        return "reinforce" if at.ours[place] else "relieve"
    if at.foes[place]:
        return "engage" if army.men >= GOOD_ODDS * at.foes[place] else "contest"
    if not (at.is_friendly(place) or at.ours[place]):
        return "take"
    if at.gain(army, army.place) < 0:
        return "withdraw"
    return "approach" if goal and not (at.threat[place] and at.gain(army, place)) else "guard"


def _sailings(at: Position, navy: Navy) -> Iterator[Choice]:
    """To the sea in which it could carry one of its nation's armies to the most profit."""
    war = at.war
    armies = [army for army in war.armies if army.nation == navy.nation and not army.halted]

    def best_landing(sea: str) -> tuple[float, str]:
        coasts = [p.id for p in war.places if sea in p.seas and p.id not in at.closed]
        landings = (
            (at.gain(army, coast), coast)
            for army in armies
            if army.place in coasts
            for coast in coasts
            if coast in at.wants and coast not in (army.place, *at.roads.next_to[army.place])
        )
        return max(landings, default=(0, ""))

    staying = max(0, best_landing(navy.place)[0])
    for sea in reach(war, navy) if at.moves_left else ():
        gain, coast = best_landing(sea)
        if gain > staying:
            yield Choice(0.4 * (gain - staying), _order(navy, "march", sea), "ferry", coast)


def _battles(at: Position, army: Army) -> Iterator[Choice]:
    """Only where one side opposes it. It commits no army that a player commands."""
    war, here = at.war, at.war.armies_in(army.place)
    if army.halted or not at.foes[army.place] or any(war.is_in_battle(a.id) for a in here):
        return
    if any(other.hurt_in == war.move for other in here):  # one battle a move is enough
        return
    if at.is_friendly(army.place) and not at.moves_left:  # it is kept without one
        return
    foes = [other for other in here if other.nation in at.enemies]
    if len({war.nation(foe.nation).side for foe in foes}) > 1:  # the third would have the place
        return
    allies = [
        other
        for other in here
        if other != army
        and other.nation in (at.nation, *war.app_plays)
        and other.nation in at.friends
        and war.are_enemies(other.nation, foes[0].nation)
        and not (other.halted or other.id in at.heading or other.marches_from > war.move)
    ]
    odds = men_of((army, *allies)) / men_of(foes)
    # Its own side's ground is kept merely by staying, so is not put to a close fight.
    if at.is_friendly(army.place) and odds < 2:
        return
    favour: dict[str, float] = {}
    if odds >= GOOD_ODDS:
        favour["Skirmish"] = 0.9 if odds >= 2 else 0.6
    if odds >= (GOOD_ODDS if at.moves_left else 0.8):  # at the last there is nothing to save
        favour["Open Battle"] = 1.0
    if odds >= (0.8 if at.moves_left else 0.6) and not at.is_hostile(army.place):
        favour["Ambush"] = 0.8  # the free volley makes the odds
    # A battle halts the winner too, which costs the more while there is marching still to do.
    prize = 0.5 + at.worth(army.place) if army.place in at.wants else 0.05
    prize *= 0.3 if at.moves_left > 1 else 1
    others = tuple(other.id for other in (*allies, *foes))
    for kind, share in favour.items():
        order = replace(_order(army, "fight"), others=others, battle=kind)
        yield Choice(share * prize, order, "beat")


def _rests(at: Position, army: Army) -> Iterator[Choice]:
    war = at.war
    if war.move in (army.rested_in, army.hurt_in, army.marched_in):
        return
    if not army.halted:
        yield Choice(0.02 if at.gain(army, army.place) > 0 else 0.01, _order(army, "rest"), "hold")
    elif war.options.rests_needed - army.rests <= at.moves_left:
        yield Choice(0.9 + 0.4 * bool(army.rests), _order(army, "rest"), "recover")
    else:
        yield Choice(0.01, _order(army, "rest"), "hold")


def _splits(at: Position, army: Army, goals: dict[str, float]) -> Iterator[Choice]:
    war, into = at.war, split_as_usual(at.war, army.men)
    if not (into[1:] and at.moves_left) or len(war.forces) + len(into) > MOST_FORCES:
        return
    order = replace(_order(army, "split"), into=into)
    if army.halted:
        is_nearly_rested = army.rests + 1 >= war.options.rests_needed
        if war.options.army_classes and not is_nearly_rested:
            yield Choice(1.3 if army.men > 2 * SMALL else 1.0, order, "recover")
        return
    # Only to be in two places at once, with the proposals to move both, and each half safe.
    forces = len(war.forces_of(at.nation))
    has_proposals = not war.cards or 5 * (forces + 1) <= war.nation(at.nation).max_cards
    steps = at.roads.steps_from(army.place)
    by_sea = landing_places(war, army)
    near = [
        g
        for g, gain in goals.items()
        if gain >= 2 * OWN and (steps.get(g) in (1, 2) or g in by_sea)
    ]
    is_safe = not at.foes[army.place] and into[-1] >= at.threat[army.place]
    armies = sum(other.nation == at.nation for other in war.armies)
    if has_proposals and is_safe and len(near) > armies and at.moves_left > 1:
        yield Choice(0.7, order, "spread")


def _amalgamations(at: Position, army: Army) -> Iterator[Choice]:
    war, classes = at.war, at.war.options.army_classes
    for other in war.armies_in(army.place) if at.moves_left else ():
        if other == army or other.nation != army.nation or war.is_in_battle(other.id):
            continue
        pair, men = (army, other), army.men + other.men
        if men > MOST_MEN or other.id in at.heading:
            continue
        into = amalgamated_as_usual(war, army.men, other.men)
        order = replace(_order(army, "amalgamate"), others=(other.id,), into=into)
        if into[2:] or set(into) == {army.men, other.men} or into[0] > largest_army(war):
            continue
        if classes and army.halted and other.halted:
            yield Choice(1.8, order, "recover")
        elif all(is_under_strength(war, each) for each in pair) and army.halted == other.halted:
            yield Choice(0.3, order, "mass")


def retreat_for(at: Position, army: Army) -> str:
    """The safest place next door, its own if it can and never the enemy's. With none it stands."""
    if army.place in at.wants and at.is_friendly(army.place) and at.moves_left <= HOLD_OUT:
        return ""  # the place is not lost while it stays
    open_to_it = (
        place
        for place in at.roads.next_to[army.place]
        if not at.foes[place] and (at.ours[place] or not at.is_hostile(place))
    )
    return max(
        open_to_it,
        key=lambda p: (at.war.holders.get(p) == at.nation, at.ours[p] - at.threat[p], at.worth(p)),
        default="",
    )
