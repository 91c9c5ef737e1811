"""A game as one seat may know it.

A nation's aims, briefing and unjudged orders are its own and the umpire's. Facts to come are the umpire's.
"""

from dataclasses import replace

from companion.games.state.game import Game
from companion.games.state.orders import WrittenOrder
from companion.games.war.aims import deeds_without_aims, without_aims
from companion.games.war.setup import NationSet
from companion.games.war.situation.to_come import public_deeds, without_facts_to_come
from companion.store.format.codec import decode_event
from companion.store.format.entries import Entry
from companion.table.live.rights import UMPIRE_SEAT


def as_seen_from(seat: str, game: Game) -> Game:
    if seat == UMPIRE_SEAT or (war := game.war) is None:
        return game

    orders = tuple(
        q if q.order.nation == seat else replace(q, order=WrittenOrder(q.order.nation, "other"))
        for q in war.orders
    )
    chapters = tuple(
        replace(chapter, deeds=deeds_without_aims(public_deeds(chapter.deeds), seat))
        for chapter in war.chapters
    )
    nations = without_aims(war.nations, seat)
    deeds = deeds_without_aims(public_deeds(war.deeds), seat)
    war = without_facts_to_come(war)
    return replace(
        game,
        war=replace(war, nations=nations, orders=orders, deeds=deeds, chapters=chapters),
    )


def line_for(seat: str, entry: Entry, line: str) -> str:
    """The stored line of a nation's edit may quote its aims."""
    rows = (row for row in entry.events if row.get("type") == NationSet.tag and seat != UMPIRE_SEAT)
    edits = [event.nation for event in map(decode_event, rows) if isinstance(event, NationSet)]
    if len(entry.events) == 1 and edits and edits[0].id != seat:
        return f"The umpire has set up {edits[0].name}."
    return line
