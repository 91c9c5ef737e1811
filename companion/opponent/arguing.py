"""The case for an order: an action, a result, and reasons that are true of the position.

It speaks as "we", so that no name of a nation or a place has to agree with a verb.
"""

from collections.abc import Iterator
from typing import NamedTuple

from companion.games.state.forces import Army, Force
from companion.games.war.establishment import is_under_strength
from companion.opponent.choices import Choice
from companion.opponent.position import Position, men_of
from companion.words.grammar import counted, listed, men_counted, the

NUMBERS = ("Large Formation", "Tactical Advantage", "Battle Cry")
GROUND = ("Terrain Effect", "Tactical Advantage", "Weather Effect")
SUPPLY = ("Supply Lines", "Terrain Effect")
WILL = ("Motivation", "Battle Cry", "Love")
DANGER = ("Fear", "Anger", "Motivation")
SPIRITS = ("Morale Increases/Drops", "Rally", "Victory/Defeat")
WEARINESS = ("Fatigued", "Halt", "Shame", "Rout")


class Point(NamedTuple):
    """Something said, and the cards that can stand for it, the best first."""

    words: str
    cards: tuple[str, ...]


def action_of(at: Position, choice: Choice) -> str:
    order, war = choice.order, at.war
    force = war.force(order.force)
    here, there = at.name(force.place), at.name(order.place or force.place)
    match order.kind:
        case "march" if not isinstance(force, Army):
            return f"Sail for {the(there)}"
        case "march" if choice.aim == "withdraw":
            return f"Fall back on {there}"
        case "march" if choice.aim == "relieve":
            return f"March to the relief of {there}"
        case "march":
            return f"{'Move to' if at.is_friendly(order.place) else 'Advance into'} {there}"
        case "forced march":
            return f"Press on to {there} by day and night"
        case "land":
            return f"Embark, and land in {there}"
        case "fight":
            verb = {"Ambush": "Ambush", "Skirmish": "Harry"}.get(order.battle, "Attack")
            return f"{verb} the enemy in {here}"
        case "split":
            return f"Divide the army in {here}"
        case "amalgamate":
            return f"Pool the men of two armies in {here}"
    return f"{'Rest and refit' if choice.aim == 'recover' else 'Entrench'} in {here}"


def result_of(at: Position, choice: Choice) -> Point:
    order, war = choice.order, at.war
    place = order.place or war.force(order.force).place
    goal = choice.goal and at.name(choice.goal)
    holder = war.holders.get(place)
    loser = f" from {war.nation(holder).name}" if holder else ""
    won, placed = ("Victory/Defeat", "Tactical Advantage"), ("Tactical Advantage", "Halt")
    return {
        "take": Point(f"We take the province{loser}", won),
        "engage": Point("We can bring the enemy to battle", placed),
        "contest": Point("We dispute the province with the enemy", placed),
        "relieve": Point("We keep the province out of enemy hands", placed),
        "reinforce": Point("We strengthen the army that faces the enemy there", NUMBERS),
        "guard": Point("We have the province under guard", placed),
        "approach": Point(f"We are on the road to {goal}", placed),
        "withdraw": Point("We save the army for another day", ("Retreat", "Halt")),
        "ferry": Point(f"We can put an army ashore in {goal}", ("Supply Lines", *placed)),
        "beat": Point("We drive them out", ("Victory/Defeat", "Retreat", "Rout")),
        "recover": Point("We are the sooner fit to march", SPIRITS),
        "spread": Point("We can be in two places at once", ("Small Formation", *placed)),
        "mass": Point("We make the most of two weak armies", NUMBERS),
        "hold": Point("We are ready for whatever comes", placed),
    }[choice.aim]


def reasons_for(at: Position, choice: Choice) -> list[Point]:
    """The most telling first, and never fewer than three."""
    order, force = choice.order, at.war.force(choice.order.force)
    found: list[Point] = []
    if not isinstance(force, Army):
        found += _for_sailing(at, choice)
    elif order.kind == "fight":
        found += _for_battle(at, force, choice)
    elif order.place:
        found += _for_a_journey(at, force, choice)
    else:
        found += _for_staying(at, force, choice)
    return list(dict.fromkeys((*found, *_in_any_case(at, force))))


def _of_the_place(at: Position, place: str) -> Iterator[Point]:
    name = at.name(place)
    if at.war.holders.get(place) == at.nation:
        yield Point(f"We hold {name}, and mean to keep it", WILL)
    elif place in at.wants:
        is_an_aim = place in at.war.nation(at.nation).wants
        yield Point(f"{'Our war aims include' if is_an_aim else 'We mean to take'} {name}", WILL)


def _of_the_threat(at: Position, place: str) -> Iterator[Point]:
    if men := at.threat[place]:
        yield Point(f"The enemy has {men_counted(men)} ready to march on {at.name(place)}", DANGER)


def _of_the_numbers(at: Position, place: str, ours: int, theirs: int) -> Iterator[Point]:
    if ours > theirs:
        yield Point(f"Our side brings {men_counted(ours)} against {theirs:,}", NUMBERS)
    else:
        yield Point(f"The enemy has {men_counted(theirs)} in {at.name(place)}", DANGER)
    if all(a.halted for a in at.war.armies_in(place) if a.nation in at.enemies):
        yield Point(f"The enemy in {at.name(place)} is halted by its losses", WEARINESS)


def _for_a_journey(at: Position, army: Army, choice: Choice) -> Iterator[Point]:
    war, place = at.war, choice.order.place
    here, there = at.name(army.place), at.name(place)
    friends = men_of(a for a in war.armies_in(place) if a.nation in at.friends)
    if choice.order.kind == "land":
        yield Point(f"A friendly navy lies off both {here} and {there}", SUPPLY)
    if choice.aim == "withdraw" and at.foes[army.place]:
        yield Point(f"The enemy has {men_counted(at.foes[army.place])} in {here}", DANGER)
    if at.foes[place]:
        yield from _of_the_numbers(at, place, army.men + friends, at.foes[place])
    elif choice.aim == "guard":
        yield from _of_the_threat(at, place)
    else:
        yield Point(f"No enemy army stands in {there}", GROUND)
    yield from _of_the_place(at, choice.goal if choice.aim == "approach" else place)
    if friends:
        yield Point(f"We have {men_counted(friends)} on our side in {there} already", NUMBERS)
    if choice.order.kind == "march":
        yield Point(f"It is only one march from {here}", GROUND)
    if at.is_friendly(army.place):
        yield Point(f"We set out from friendly ground in {here}", SUPPLY)
    if not (at.foes[army.place] or at.threat[army.place]):
        yield Point(f"No enemy threatens {here} behind us", GROUND)


def _for_battle(at: Position, army: Army, choice: Choice) -> Iterator[Point]:
    fighters = [army, *map(at.war.army, choice.order.others)]
    theirs = men_of(each for each in fighters if each.nation in at.enemies)
    ours = men_of(fighters) - theirs
    if choice.order.battle == "Ambush":
        yield Point(f"The enemy is on strange ground in {at.name(army.place)}", GROUND)
    if ours > theirs or theirs == at.foes[army.place]:
        yield from _of_the_numbers(at, army.place, ours, theirs)
    yield from _of_the_place(at, army.place)
    allies = {a.nation for a in fighters if a.nation in at.friends} - {at.nation}
    if names := listed(nation.name for nation in at.war.nations if nation.id in allies):
        yield Point(f"We have {names} beside us", SPIRITS)


def _for_staying(at: Position, army: Army, choice: Choice) -> Iterator[Point]:
    here, order = at.name(army.place), choice.order
    if army.halted:
        yield Point("The army is halted by its losses", WEARINESS)
    if army.rests and order.kind == "rest":
        yield Point(f"The army has had {counted(army.rests, 'move')} of rest already", SPIRITS)
    if order.into:
        shares = listed(f"{men:,}" for men in order.into)
        made = "armies" if order.into[1:] else "an army"
        yield Point(f"There are men enough for {made} of {shares}", ("Small Formation", *NUMBERS))
    if not at.foes[army.place]:
        yield Point(f"No enemy army stands in {here}", GROUND)
    if at.is_friendly(army.place):
        yield Point(f"We are on friendly ground in {here}", SUPPLY)
    if choice.aim == "hold":
        yield from _of_the_threat(at, army.place)
    yield from _of_the_place(at, army.place)


def _for_sailing(at: Position, choice: Choice) -> Iterator[Point]:
    sea, war = choice.order.place, at.war
    if not any(navy.place == sea and navy.nation in at.enemies for navy in war.navies):
        yield Point(f"No enemy navy lies in {the(at.name(sea))}", GROUND)
    coasts = (army.place for army in war.armies if army.nation == at.nation)
    port = next(place for place in coasts if sea in war.place(place).seas)
    yield Point(f"We have an army on that coast, in {at.name(port)}", SUPPLY)
    yield from _of_the_place(at, choice.goal)


def _in_any_case(at: Position, force: Force) -> Iterator[Point]:
    war = at.war
    if isinstance(force, Army) and not (is_under_strength(war, force) or force.halted):
        yield Point(f"The army is at its full strength of {force.men:,}", (*SPIRITS, *NUMBERS))
    elif isinstance(force, Army):
        yield Point(f"The army still has {men_counted(force.men)}", ("Small Formation", *SPIRITS))
    else:
        yield Point("The navy has not sailed this move", SPIRITS)
    if at.moves_left < 3:
        left = f"Only {counted(at.moves_left + 1, 'move')} remain, counting this one"
        yield Point(left if at.moves_left else "This is the last move", (*DANGER, "Weather Effect"))
    men = men_of(army for army in war.armies if army.nation in at.friends)
    yield Point(f"Our side has {men_counted(men)} in the field", NUMBERS)
    held = sum(holder == at.nation for holder in war.holders.values())
    has = f"We have {counted(held, 'province')} to draw on"
    yield Point(has if held else "We have no land to lose", SUPPLY if held else DANGER)
