"""The situation as it stood when a move ended, in lines of text."""

from companion.games.state.ids import look_up
from companion.games.state.situation import Fact
from companion.games.state.war import Chapter, War
from companion.games.war.situation.facts import FactCameTrue, FactSet
from companion.words.grammar import joined
from companion.words.log.situation import level


def told_facts(chapter: Chapter) -> set[str]:
    return {d.event.fact.id for d in chapter.deeds if isinstance(d.event, FactSet | FactCameTrue)}


def facts_at(war: War, chapter: Chapter) -> list[Fact]:
    """Never one that is to come, which is the umpire's secret."""
    move = min(max(1, chapter.move), war.move)
    facts = [
        fact
        for fact in sorted(war.situation.facts, key=lambda fact: fact.from_move)
        if fact.from_move <= move and not 0 < fact.ended_in <= chapter.move
    ]
    if chapter.move:
        return facts
    events = (deed.event for each in war.story for deed in each.deeds)
    later = {event.fact.id for event in events if isinstance(event, FactSet) and not event.was}
    return [fact for fact in facts if fact.id not in later]


def track_lines(chapter: Chapter) -> list[str]:
    return [
        f"{t.name}: {level(t, t.value)} (on a scale of {level(t, t.low)} to {level(t, t.high)})"
        for t in chapter.tracks
    ]


def marker_lines(war: War, chapter: Chapter) -> list[str]:
    def line(name: str, owner: str, at: str) -> str:
        nation, place = look_up(war.nations, owner), look_up(war.places, at)
        whose = f"({nation.name})" if nation else ""
        return joined(" ", name, whose, f"at {place.name if place else 'a former place'}")

    return [line(marker.name, marker.owner, marker.at) for marker in chapter.markers]


def fact_words(war: War, fact: Fact) -> str:
    about = joined(
        ", ",
        fact.won_by and war.nation(fact.won_by).name,
        f"move {fact.from_move}",
        f"ended in move {fact.ended_in}" if fact.ended_in else "",
    )
    return f"{fact.text.removesuffix('.')} ({about})"
