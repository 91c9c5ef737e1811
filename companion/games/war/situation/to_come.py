"""A fact to come is the umpire's until its move."""

from collections.abc import Iterable
from dataclasses import replace

from companion.games.state.situation import Fact
from companion.games.state.war import Deed, War
from companion.games.war.situation.facts import FactRemoved, FactSet


def without_facts_to_come(war: War) -> War:
    return war.with_situation(
        facts=tuple(fact for fact in war.situation.facts if fact.from_move <= war.move)
    )


def public_deeds(deeds: Iterable[Deed]) -> tuple[Deed, ...]:
    """Less all that they hold of facts that were then still to come."""
    return tuple(filter(None, map(_public, deeds)))


def _public(deed: Deed) -> Deed | None:
    event, move = deed.event, deed.before.move
    if isinstance(event, FactRemoved):
        return deed if event.fact.from_move <= move else None
    if not isinstance(event, FactSet):
        return deed
    was = event.was if event.was and event.was.from_move <= move else None
    if event.fact.from_move <= move:
        return deed if was is event.was else replace(deed, event=FactSet(event.fact))
    # One that is put off: everyone knew it as it was.
    return replace(deed, event=FactSet(Fact(was.id, "", move + 1), was)) if was else None
