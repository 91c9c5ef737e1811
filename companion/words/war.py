"""A war, its forces and its moves."""

from collections.abc import Iterable
from datetime import date, timedelta

from companion.games.state.forces import Army, Force, Navy
from companion.games.state.war import Chapter, Clash, War
from companion.rules.armies import RESTS_NEEDED, describe_army
from companion.rules.reading import read_date
from companion.words.grammar import joined, listed, men_counted, sentences, whose


def title(war: War, force: Force) -> str:
    return f"{whose(war.nation(force.nation).name)} {force.name}"


def titles(war: War, force_ids: Iterable[str]) -> str:
    return listed(title(war, war.force(force_id)) for force_id in force_ids)


def army_strength(army: Army) -> str:
    return f"{describe_army(army.men)}, {men_counted(army.men)}"


def readiness(war: War, force: Force) -> str:
    """Empty once the war is over."""
    if war.over:
        return ""
    if isinstance(force, Navy):
        return "Has sailed this move" if force.marched_in == war.move else "Free to sail"
    if force.halted:
        return f"Halted: rested {force.rests} of {RESTS_NEEDED}"
    if war.is_in_battle(force.id):
        return "In a battle"
    if force.marches_from > war.move:
        return f"Marches from move {force.marches_from}"
    return "Has marched this move" if force.marched_in == war.move else "Free to march"


def status(war: War, force: Force) -> str:
    return sentences(army_strength(force) if isinstance(force, Army) else "", readiness(war, force))


def clash_name(war: War, clash: Clash) -> str:
    return f"{clash.kind} in {war.place(clash.place).name}"


def date_of(war: War, move: int) -> str:
    if not war.starts:
        return ""
    day = date.fromisoformat(read_date(war.starts)) + timedelta(weeks=max(0, move - 1))
    return f"Week of {day.day} {day:%B} {day.year}"


def move_words(war: War) -> str:
    return f"Move {war.move} of {war.moves}" if war.moves else f"Move {war.move}"


def order_words(war: War) -> str:
    return ", ".join(nation.name for nation in war.at_war)


def chapter_name(chapter: Chapter) -> str:
    if chapter.is_after_the_war:
        return "After the war"
    return f"Move {chapter.move}" if chapter.move else "Start"


def chapter_heading(war: War, chapter: Chapter) -> str:
    if not chapter.move:
        return "At the start"
    day = "" if chapter.is_after_the_war else date_of(war, chapter.move)
    return joined(". ", chapter_name(chapter), day)
