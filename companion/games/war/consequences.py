"""What a proposal brings about. Each consequence is an ordinary command."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing, fold
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.game import Game
from companion.games.state.knowing import KnownTo
from companion.games.state.orders import Consequence
from companion.games.state.war import Deed, War
from companion.games.war.base import WarEvent
from companion.games.war.holdings import SetHolder
from companion.games.war.setup import SetNation
from companion.games.war.situation.facts import EndFact, SetFact
from companion.games.war.situation.markers import RemoveMarker, SetMarker
from companion.games.war.situation.tracks import MoveTrack

MOST_CONSEQUENCES = 20


def command_of(
    war: War, nation: str, consequence: Consequence, known_to: KnownTo = None
) -> Command:
    """`nation` is the one that proposes. What it makes is as secret as its proposal."""
    subject, words, place = consequence.subject, consequence.words, consequence.place
    match consequence.kind:
        case "fact":
            return SetFact(words, nation, known_to=known_to)
        case "end of a fact":
            return EndFact(subject)
        case "track":
            return MoveTrack(subject, consequence.by)
        case "marker" if subject:
            marker = war.situation.marker(subject)
            return SetMarker(marker.name, place, marker.owner, subject, marker.known_to)
        case "marker":
            return SetMarker(words, place, nation, known_to=known_to)
        case "end of a marker":
            return RemoveMarker(subject)
        case "holder":
            return SetHolder(place, subject)
        case "side":
            it = war.nation(subject)
            return SetNation(it.name, words, it.max_cards, it.aims, it.id)


def carried_out(
    game: Game,
    hearing: Hearing,
    nation: str,
    order: Command | None,
    consequences: tuple[Consequence, ...],
    known_to: KnownTo = None,
) -> list[Event]:
    """Each is decided in the game that those before it leave."""
    if len(consequences) > MOST_CONSEQUENCES:
        raise ImpossibleError(Why.TOO_MANY_CONSEQUENCES, most=MOST_CONSEQUENCES)
    events = latest = list(order.decide(game, hearing)) if order else []
    for consequence in consequences:
        game = fold(game, latest)
        latest = list(command_of(game.the_war, nation, consequence, known_to).decide(game, hearing))
        events = [*events, *latest]
    return events


def credited(game: Game, proposal: str, events: Iterable[Event]) -> list[Event]:
    """The events, and one more that files their deeds under the proposal."""
    events, begun = list(events), replace(game, war=game.the_war.begun())
    deeds = len(fold(begun, events).the_war.deeds) - len(begun.the_war.deeds)
    return [*events, Credited(proposal, deeds)] if deeds else events


@dataclass(frozen=True)
class Credited(WarEvent, tag="Credited"):
    proposal: str
    deeds: int  # the latest

    def change(self, war: War) -> War:
        kept = max(0, len(war.deeds) - self.deeds)
        its = (Deed(deed.event, deed.before, self.proposal) for deed in war.deeds[kept:])
        return replace(war, deeds=(*war.deeds[:kept], *its))
