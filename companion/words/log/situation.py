"""The lines of changes to tracks, facts and markers."""

from companion.games.core.event import Event
from companion.games.state.situation import Fact, Marker, Track
from companion.games.state.war import War
from companion.games.war.base import WarEvent
from companion.games.war.situation.facts import FactCameTrue, FactRemoved, FactSet
from companion.games.war.situation.markers import MarkerRemoved, MarkerSet
from companion.games.war.situation.tracks import TrackRemoved, TrackSet
from companion.words.grammar import joined

PREPARING = "The umpire prepares what is to come"


def situation_line(event: WarEvent, war: War) -> str | None:
    match event:
        case TrackSet(track, Track() as was) if event.is_play:
            end = {track.low: "its lowest", track.high: "its highest"}.get(track.value)
            moved = f"{track.name}: from {level(was, was.value)} to {level(track, track.value)}"
            return joined(", ", moved, end)
        case TrackSet(track, was):
            new = "A new track" if was is None else f"A change to the track {was.name}"
            return f"{new}: {track_words(war, track)}"
        case TrackRemoved(track):
            return f"The track {track.name} is removed"
        case FactSet(fact, was):
            return _fact_line(war, fact, was)
        case FactRemoved(fact):
            return PREPARING if is_preparation(event, war) else f"Struck out: {fact.text}"
        case FactCameTrue(fact):
            return f"Now true: {fact.text}"
        case MarkerSet(marker, was):
            return _marker_line(war, marker, was)
        case MarkerRemoved(marker):
            return f"Off the map: {marker.name}"
    return None


def level(track: Track, value: int) -> str:
    """Signed only on a track that goes below nought."""
    return f"{value:+}" if track.low < 0 and value else str(value)


def track_words(war: War, track: Track) -> str:
    return joined(
        ", ",
        f"{track.name} at {level(track, track.value)}",
        f"from {level(track, track.low)} to {level(track, track.high)}",
        f"{track.each_move:+} a move" if track.each_move else "",
        track.owner and f"for {war.nation(track.owner).name}",
    )


def is_preparation(event: Event, war: War) -> bool:
    """Of a fact that only the umpire may read yet. The story tells it when its move comes."""
    if isinstance(event, FactRemoved):
        return event.fact.from_move > war.move
    return isinstance(event, FactSet) and all(
        fact.from_move > war.move for fact in (event.fact, event.was) if fact
    )


def _fact_line(war: War, fact: Fact, was: Fact | None) -> str:
    if is_preparation(FactSet(fact, was), war):
        return PREPARING
    if was and fact.from_move > war.move:  # its new words are the umpire's secret
        return f"Not true after all: {was.text}"
    if fact.ended_in:
        return f"No longer true: {fact.text}"
    was_true = was and was.from_move <= war.move and not was.ended_in
    return f"{'Corrected' if was_true else 'Now true'}: {fact.text}"


def _marker_line(war: War, marker: Marker, was: Marker | None) -> str:
    name = joined(" ", marker.name, marker.owner and f"({war.nation(marker.owner).name})")
    place = war.place(marker.at).name
    if was is None:
        return f"Placed at {place}: {name}"
    if was.at != marker.at:
        return f"{name} moved from {war.place(was.at).name} to {place}"
    return f"The marker {was.name} at {place} is now {name}"
