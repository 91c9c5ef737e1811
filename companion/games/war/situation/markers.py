"""Markers: named things at a place, which have no men and hold nothing."""

from dataclasses import dataclass, replace
from typing import Any

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.game import Game
from companion.games.state.ids import put, without
from companion.games.state.knowing import KnownTo, Sight
from companion.games.state.situation import MOST_MARKERS, Marker
from companion.games.state.war import War
from companion.games.war.base import WarEdit
from companion.rules.reading import read_name


@dataclass(frozen=True)
class SetMarker(Command):
    """Place a marker, or with its id move or change one."""

    name: str
    at: str
    owner: str = ""
    id: str = ""
    known_to: KnownTo = None

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        situation = game.the_war.situation
        was = situation.marker(self.id) if self.id else None
        if not was and len(situation.markers) >= MOST_MARKERS:
            raise ImpossibleError(Why.TOO_MANY_OF, most=MOST_MARKERS, what="marker")
        marker = Marker(self.id or hearing.new_id(), read_name(self.name), self.at, self.owner)
        marker = replace(marker, known_to=game.the_war.knowers(self.known_to))
        return [] if marker == was else [MarkerSet(marker, was)]


@dataclass(frozen=True)
class MarkerSet(WarEdit, tag="MarkerSet"):
    marker: Marker
    was: Marker | None = None

    def seen(self, sight: Sight) -> Any:
        return super().seen(sight) if self.marker.seen(sight) else None

    @property
    def is_play(self) -> bool:
        return self.was is not None and self.was.at != self.marker.at

    def change(self, war: War) -> War:
        war.place(self.marker.at)
        if self.marker.owner:
            war.nation(self.marker.owner)
        return war.with_situation(markers=put(war.situation.markers, self.marker))


@dataclass(frozen=True)
class RemoveMarker(Command):
    marker: str

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        return [MarkerRemoved(game.the_war.situation.marker(self.marker))]


@dataclass(frozen=True)
class MarkerRemoved(WarEdit, tag="MarkerRemoved"):
    marker: Marker

    def seen(self, sight: Sight) -> Event | None:
        return self if self.marker.seen(sight) else None

    def change(self, war: War) -> War:
        return war.with_situation(markers=without(war.situation.markers, self.marker.id))
