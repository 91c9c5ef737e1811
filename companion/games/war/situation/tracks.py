"""Tracks: named whole numbers between two ends."""

from dataclasses import dataclass, replace
from typing import Any

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.core.names import check_unused
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.game import Game
from companion.games.state.ids import put, without
from companion.games.state.knowing import KnownTo, Sight
from companion.games.state.situation import FARTHEST_END, MOST_TRACKS, Track
from companion.games.state.war import War
from companion.games.war.base import WarEdit
from companion.rules.errors import check_whole
from companion.rules.reading import read_name


def checked(track: Track) -> Track:
    check_whole("A track's low end", track.low, -FARTHEST_END, FARTHEST_END - 1)
    check_whole("A track's high end", track.high, track.low + 1, FARTHEST_END)
    check_whole("A track's value", track.value, track.low, track.high)
    span = track.high - track.low
    check_whole("A track's step each move", track.each_move, -span, span)
    return replace(track, name=read_name(track.name))


@dataclass(frozen=True)
class SetTrack(Command):
    """Add a track, or with its id change one."""

    name: str
    low: int
    high: int
    value: int
    owner: str = ""
    each_move: int = 0
    id: str = ""
    known_to: KnownTo = None

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        situation = game.the_war.situation
        was = situation.track(self.id) if self.id else None
        if not was and len(situation.tracks) >= MOST_TRACKS:
            raise ImpossibleError(Why.TOO_MANY_OF, most=MOST_TRACKS, what="track")
        numbers = self.low, self.high, self.value
        track = checked(
            Track(self.id or hearing.new_id(), self.name, *numbers, self.owner, self.each_move)
        )
        track = replace(track, known_to=game.the_war.knowers(self.known_to))
        check_unused(track.name, (t.name for t in situation.tracks if t is not was), "a track")
        return [] if track == was else [TrackSet(track, was)]


@dataclass(frozen=True)
class MoveTrack(Command):
    """It stops at its ends."""

    track: str
    by: int

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        was = game.the_war.situation.track(self.track)
        track = replace(was, value=was.within(was.value + self.by))
        return [] if track == was else [TrackSet(track, was)]


def steps_at_the_end_of_a_move(war: War) -> list[Event]:
    stepped = ((replace(t, value=t.within(t.value + t.each_move)), t) for t in war.situation.tracks)
    return [TrackSet(track, was, by_itself=True) for track, was in stepped if track != was]


@dataclass(frozen=True)
class TrackSet(WarEdit, tag="TrackSet"):
    track: Track
    was: Track | None = None
    by_itself: bool = False

    def seen(self, sight: Sight) -> Any:
        return super().seen(sight) if self.track.seen(sight) else None

    @property
    def is_play(self) -> bool:
        return self.was is not None and self.track == replace(self.was, value=self.track.value)

    def change(self, war: War) -> War:
        if self.track.owner:
            war.nation(self.track.owner)
        return war.with_situation(tracks=put(war.situation.tracks, self.track))


@dataclass(frozen=True)
class RemoveTrack(Command):
    track: str

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        return [TrackRemoved(game.the_war.situation.track(self.track))]


@dataclass(frozen=True)
class TrackRemoved(WarEdit, tag="TrackRemoved"):
    track: Track

    def seen(self, sight: Sight) -> Event | None:
        return self if self.track.seen(sight) else None

    def change(self, war: War) -> War:
        return war.with_situation(tracks=without(war.situation.tracks, self.track.id))
