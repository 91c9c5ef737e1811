"""A war, its forces and its moves."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, timedelta

from companion.games.state.forces import Army, Force, Navy
from companion.games.state.ids import look_up
from companion.games.state.orders import OrderKind, WrittenOrder
from companion.games.state.war import Chapter, Clash, QuickBattle, War, WarOptions
from companion.games.war.establishment import (
    has_class,
    is_under_strength,
    men_a_stand,
)
from companion.games.war.marching import FORCED, NORMAL
from companion.games.war.setup import a_player
from companion.rules.armies import describe_army
from companion.rules.quick_battle import Outlook, QuickVolley
from companion.rules.reading import read_date
from companion.words.battle import reasoning_words
from companion.words.grammar import (
    counted,
    is_plural,
    joined,
    listed,
    men_counted,
    owned,
    sentences,
)

WRITTEN, ALOUD, OF_CARDS = "A written order", "An action argued aloud", "An action made of cards"


def player_word(war: War, *, many: bool = False, a: bool = False) -> str:
    """The campaign's own: "actor", with `many` "actors", and with `a` "an actor"."""
    word = war.options.player_word
    return f"{word}s" if many else a_player(war) if a else word


def title(war: War, force: Force) -> str:
    return owned(*war.names(force))


def form_for(force_name: str, one: str, many: str) -> str:
    """A force is one body, as "Ansar" or "Army of the Lakes", unless named for its men, as "Guards"."""
    head = re.split(r" (?:of|from|in|at) | ?[(,]", force_name.casefold())[0]
    return many if is_plural(head) or head.rstrip("0123456789 ").endswith("men") else one


def doing(war: War, force: Force, one: str, many: str) -> str:
    """Such as "Serbia's 1st Army marches"."""
    return f"{title(war, force)} {form_for(force.name, one, many)}"


def titles(war: War, force_ids: Iterable[str]) -> str:
    return listed(title(war, war.force(force_id)) for force_id in force_ids)


def army_strength(war: War, army: Army) -> str:
    if has_class(war, army):
        return f"{describe_army(army.men)}, {men_counted(army.men)}"
    return men_counted(army.men) + (f" of {army.full:,}" if is_under_strength(war, army) else "")


def readiness(war: War, force: Force) -> str:
    """Empty once the war is over."""
    if war.over:
        return ""
    if isinstance(force, Navy):
        return "Has sailed this move" if force.marched_in == war.move else "Free to sail"
    if force.halted:
        return f"Halted: rested {force.rests} of {war.options.rests_needed}"
    if war.is_in_battle(force.id):
        return "In a battle"
    if force.marches_from > war.move:
        return f"Marches from move {force.marches_from}"
    return "Has marched this move" if force.marched_in == war.move else "Free to march"


def status(war: War, force: Force) -> str:
    return sentences(
        army_strength(war, force) if isinstance(force, Army) else "", readiness(war, force)
    )


def legend(war: War) -> str:
    weak = "weakened" if war.options.army_classes else "under strength"
    barred = ", and a barred one halted" if war.options.halting else ""
    return f"A counter shows thousands of men. A hollow one is {weak}{barred}."


def clash_name(war: War, clash: Clash) -> str:
    return f"{clash.kind} in {war.place(clash.place).name}"


def move_length(options: WarOptions) -> str:
    return counted(options.move_length, options.move_unit)


def date_of(war: War, move: int) -> str:
    """When a move is. With no start date it is counted, unless it is the usual week."""
    length, unit = war.options.move_length, war.options.move_unit
    gone, is_a_week = max(0, move - 1) * length, (length, unit) == (1, "week")
    if not war.starts:
        span = f"s {gone + 1} to {gone + length}" if length > 1 else f" {gone + 1}"
        return "" if is_a_week else unit.capitalize() + span
    start = date.fromisoformat(read_date(war.starts))
    if unit == "year":
        when = str(start.year + gone)
    elif unit == "month":
        years, month = divmod(start.month - 1 + gone, 12)
        when = f"{date(2000, month + 1, 1):%B} {start.year + years}"
    else:
        days = gone * (7 if unit == "week" else 1)
        if days > (date.max - start).days:
            return ""
        day = start + timedelta(days)
        when = f"{day.day} {day:%B} {day.year}"
    return f"Week of {when}" if is_a_week else f"From {when}" if length > 1 else when


def move_words(war: War) -> str:
    return f"Move {war.move} of {war.moves}" if war.moves else f"Move {war.move}"


def picking_words(war: War) -> str:
    return ", ".join(nation.name for nation in war.at_war)


def chapter_name(chapter: Chapter) -> str:
    if chapter.is_after_the_war:
        return "After the war" if chapter.forces else "Afterwards"
    return f"Move {chapter.move}" if chapter.move else "Start"


def chapter_heading(war: War, chapter: Chapter) -> str:
    if not chapter.move:
        return "At the start"
    day = "" if chapter.is_after_the_war else date_of(war, chapter.move)
    return joined(". ", chapter_name(chapter), day)


def camp_name(war: War, camp: Iterable[str]) -> str:
    return listed(dict.fromkeys(war.nation(war.army(army).nation).name for army in camp))


def volley_words(war: War, battle: QuickBattle, volley: QuickVolley) -> tuple[str, str]:
    hits = (
        f"{counted(volley.fire.successes, 'hit')} from {counted(volley.fire.dice, 'die', 'dice')}"
    )
    saved = f", {volley.saves.successes} saved" if volley.saves else ""
    return f"Round {volley.round}, {camp_name(war, battle.camps[volley.camp])}", hits + saved


def quick_verdict(war: War, battle: QuickBattle) -> str:
    """Of the dice alone: the umpire may yet change the losses."""
    if battle.beaten is None:
        return "The dice give a draw"
    return f"The dice go against {camp_name(war, battle.camps[battle.beaten])}"


def odds_words(war: War, camps: Sequence[Sequence[str]], odds: Outlook) -> str:
    scale = men_a_stand(war, [army for camp in camps for army in camp])
    step = min(500, max(1, scale // 5))
    men = (round(lost * scale / step) * step for lost in odds.losses)
    return "\n".join(
        f"{camp_name(war, camp)}: about {round(chance * 20) * 5}% to win, losing some {lost:,} men"
        for camp, chance, lost in zip(camps, odds.wins, men, strict=True)
    )


def march_title(pace: str, place: str) -> str:
    return f"{pace} to {place}"


def order_title(kind: OrderKind, place: str = "", men: int = 0, battle: str = "") -> str:
    return {
        "march": march_title(NORMAL, place),
        "forced march": march_title(FORCED, place),
        "land": f"A landing in {place}",
        "rest": "Rest/Prepare",
        "split": "A split",
        "amalgamate": "An amalgamation",
        "fight": battle or "Open Battle",
        "recruit": f"Recruiting {men_counted(men)}",
        "desert": f"Desertion of {men_counted(men)}",
        "other": WRITTEN,
    }[kind]


def summary_of(war: War, order: WrittenOrder) -> str:
    """A proposal's title, as the story keeps it."""
    if order.kind == "other" and not order.words.parts:
        return OF_CARDS if order.cards.parts else ALOUD
    place = look_up(war.places, order.place)
    return order_title(
        order.kind, place.name if place else "a former place", order.men, order.battle
    )


def order_words_in_full(war: War, order: WrittenOrder) -> str:
    force = look_up(war.forces, order.force)
    who = title(war, force) if force else war.nation(order.nation).name
    what = WRITTEN if order.kind == "other" else summary_of(war, order)
    return sentences(f"{who}: {what}", reasoning_words(order.words))
