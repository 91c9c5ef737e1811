"""Numbers over time, as the charts, the diary and the CSV show them."""

from dataclasses import dataclass

from companion.games.state.situation import Track
from companion.games.state.war import War
from companion.words.war import chapter_name


@dataclass(frozen=True)
class Figures:
    unit: str  # "men" or "stands"; a track has none
    steps: tuple[str, ...]
    series: tuple[tuple[str, tuple[int, ...]], ...]
    inks: dict[str, int]  # each series' colour, by number
    ends: tuple[int, int] | None = None  # of a track

    @property
    def scale(self) -> tuple[int, int]:
        return self.ends or (0, max((n for _, values in self.series for n in values), default=0))

    def written(self, value: int) -> str:
        return f"{value:+,}" if value and self.ends and self.ends[0] < 0 else f"{value:,}"


NOBODYS_INK = 11  # black


def track_figures(war: War) -> list[Figures]:
    """Each on a scale of its own, over the moves in which it was kept."""
    kept: dict[str, dict[str, Track]] = {}
    for chapter in war.story:
        for track in chapter.tracks:
            kept.setdefault(track.id, {})[chapter_name(chapter)] = track
    inks = {nation.id: nation.ink for nation in war.nations}

    def figures(by_step: dict[str, Track]) -> Figures:
        *_, last = tracks = list(by_step.values())
        return Figures(
            "",
            tuple(by_step),
            ((last.name, tuple(track.value for track in tracks)),),
            {last.name: inks.get(last.owner, NOBODYS_INK)},
            (min(track.low for track in tracks), max(track.high for track in tracks)),
        )

    return [figures(by_step) for by_step in kept.values()]


Column = tuple[str, dict[str, int]]  # a name, and its value at each step that has one


def columns(*tables: Figures) -> list[Column]:
    return [
        (name, dict(zip(table.steps, values, strict=True)))
        for table in tables
        for name, values in table.series
    ]
