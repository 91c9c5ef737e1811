"""What proposals have made true: tracks, facts and markers."""

from dataclasses import dataclass

from companion.games.state.ids import find
from companion.games.state.knowing import KnownTo, Secretive, Sight
from companion.rules.reading import LONGEST_WORDS

MOST_TRACKS, MOST_FACTS, MOST_MARKERS = 50, 2_000, 300
LONGEST_FACT = 2 * LONGEST_WORDS + 20  # room for a proposal's action and its result
FARTHEST_END = 1_000  # of a track, either side of nought


@dataclass(frozen=True)
class Track(Secretive):
    id: str
    name: str
    low: int
    high: int
    value: int
    owner: str = ""
    each_move: int = 0
    known_to: KnownTo = None

    def within(self, value: int) -> int:
        return max(self.low, min(self.high, value))


@dataclass(frozen=True)
class Fact(Secretive):
    id: str
    text: str
    from_move: int = 1
    won_by: str = ""  # none for the umpire's or the scenario's
    ended_in: int = 0
    known_to: KnownTo = None

    def seen(self, sight: Sight) -> "Fact | None":
        """Until its move it is the umpire's alone."""
        is_due = self.from_move <= sight.move or sight.runs_on(())
        return self if is_due and sight.knows(self.known_to) else None


@dataclass(frozen=True)
class Marker(Secretive):
    id: str
    name: str
    at: str
    owner: str = ""
    known_to: KnownTo = None


@dataclass(frozen=True)
class Situation(Secretive):
    tracks: tuple[Track, ...] = ()
    facts: tuple[Fact, ...] = ()  # ended ones and those to come too
    markers: tuple[Marker, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.tracks or self.facts or self.markers)

    @property
    def owners(self) -> set[str]:
        """The nations that it names."""
        owners = {track.owner for track in self.tracks} | {marker.owner for marker in self.markers}
        return (owners | {fact.won_by for fact in self.facts}) - {""}

    def track(self, track_id: str) -> Track:
        return find(self.tracks, track_id, "track")

    def fact(self, fact_id: str) -> Fact:
        return find(self.facts, fact_id, "fact")

    def marker(self, marker_id: str) -> Marker:
        return find(self.markers, marker_id, "marker")

    def true_in(self, move: int) -> list[Fact]:
        return [fact for fact in self.facts if fact.from_move <= move and not fact.ended_in]

    def to_come(self, move: int) -> list[Fact]:
        return [fact for fact in self.facts if fact.from_move > move and not fact.ended_in]
