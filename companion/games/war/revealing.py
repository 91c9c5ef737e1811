"""The umpire brings a secret out, and from then on the story tells it."""

from dataclasses import dataclass, replace
from typing import Any

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.state.game import Game
from companion.games.state.ids import find
from companion.games.state.knowing import Sight, with_parts
from companion.games.state.situation import Fact, Marker, Track
from companion.games.state.war import Deed, War
from companion.games.war.base import WarDeed
from companion.games.war.proposals import Proposed
from companion.games.war.rivals import RivalsSettled
from companion.games.war.situation.facts import FactSet
from companion.games.war.situation.markers import MarkerSet

Secret = Proposed | Fact | Track | Marker


def _all_that_can_be_secret(war: War) -> tuple[Secret, ...]:
    events = (deed.event for chapter in war.story for deed in chapter.deeds)
    proposals = (event for event in events if isinstance(event, Proposed) and event.id)
    return (*proposals, *war.situation.facts, *war.situation.tracks, *war.situation.markers)


def secrets_in(war: War) -> list[Secret]:
    """Those that have yet to come out."""
    return [each for each in _all_that_can_be_secret(war) if each.known_to is not None]


def revelations(war: War) -> list[tuple[int, "Revealed"]]:
    """Each with the move in which it came out."""
    deeds = ((chapter.move, deed.event) for chapter in war.story for deed in chapter.deeds)
    return [(move, event) for move, event in deeds if isinstance(event, Revealed)]


@dataclass(frozen=True)
class Reveal(Command):
    """A proposal brings out with it the facts and markers that it made."""

    secret: str  # the id of a proposal, a fact, a track or a marker

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        secret = find(_all_that_can_be_secret(war), self.secret, "secret")
        if (knew := secret.known_to) is None:
            return []
        made = _made_by(war, secret.id)
        out = [replace(s, known_to=None) for s in secrets_in(war) if s is secret or s.id in made]
        return [
            Revealed(
                knew,
                next((each for each in out if isinstance(each, Proposed)), None),
                tuple(each for each in out if isinstance(each, Fact)),
                tuple(each for each in out if isinstance(each, Track)),
                tuple(each for each in out if isinstance(each, Marker)),
            )
        ]


def _made_by(war: War, proposal: str) -> set[str]:
    deeds = [deed for chapter in war.story for deed in chapter.deeds if deed.of]
    causes = {proposal} | {  # a rival's changes come of the roll-off that it won
        deed.of
        for deed in deeds
        if isinstance(settled := deed.event, RivalsSettled)
        and settled.winner
        and settled.winner.proposal == proposal
    }
    events = (deed.event for deed in deeds if deed.of in causes)
    new = (event for event in events if isinstance(event, FactSet | MarkerSet) and not event.was)
    return {event.fact.id if isinstance(event, FactSet) else event.marker.id for event in new}


@dataclass(frozen=True)
class Revealed(WarDeed, tag="Revealed"):
    knew: tuple[str, ...]  # the nations that knew it already
    proposal: Proposed | None = None
    facts: tuple[Fact, ...] = ()
    tracks: tuple[Track, ...] = ()
    markers: tuple[Marker, ...] = ()

    @property
    def secrets(self) -> tuple[Secret, ...]:
        rest: tuple[Secret, ...] = (*self.facts, *self.tracks, *self.markers)
        return (self.proposal, *rest) if self.proposal else rest

    def seen(self, sight: Sight) -> Event | None:
        """A fact to come still waits for its move."""
        seen: Revealed = super().seen(sight)
        return seen if seen.secrets else None

    def change(self, war: War) -> War:
        opened: War = _opened(war, {secret.id for secret in self.secrets})
        return opened


def _opened(whole: Any, ids: set[str]) -> Any:
    """Known to everyone wherever it is told, and so is whatever belongs to it as a `proposal`."""
    if isinstance(whole, Deed):  # its backdrop has no secrets
        return with_parts(whole, lambda part: _opened(part, ids), before=whole.before)
    if getattr(whole, "known_to", None) is not None and any(
        getattr(whole, name, "") in ids for name in ("id", "proposal")
    ):
        whole = replace(whole, known_to=None)
    return with_parts(whole, lambda part: _opened(part, ids))
