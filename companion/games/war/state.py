"""The state of a war."""

from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Self

from companion.games.ids import find, put
from companion.games.war.forces import Army, Force, Nation, Navy, Place, Strait
from companion.rules.armies import LARGE
from companion.rules.errors import NonsenseError, check_whole
from companion.rules.reading import read_date
from companion.rules.rulebook import MOST_STANDS
from companion.rules.wording import whose

MOST_MOVES = 999


@dataclass(frozen=True)
class WarOptions:
    consecutive_rests: bool = False
    remnant_rests: bool = False
    men_per_stand: int = 2_500

    def __post_init__(self) -> None:
        check_whole("Men per stand", self.men_per_stand, LARGE // MOST_STANDS, LARGE)


@dataclass(frozen=True)
class Chapter:
    """How things stood when a move ended, and what had happened in it."""

    move: int
    armies: tuple[Army, ...]
    navies: tuple[Navy, ...]
    holders: dict[str, str]
    deeds: tuple[str, ...] = ()
    report: tuple[str, ...] = ()

    @property
    def forces(self) -> tuple[Force, ...]:
        return (*self.armies, *self.navies)

    def strength(self, nation: str) -> int:
        return sum(army.men for army in self.armies if army.nation == nation)


@dataclass(frozen=True)
class Clash:
    """A battle that the umpire has allowed, and whose losses are still to be entered."""

    id: str
    kind: str
    place: str
    armies: tuple[str, ...]
    battle: int = 0  # its number, once it has gone to the table


@dataclass(frozen=True)
class War:
    nations: tuple[Nation, ...]  # in picking order
    places: tuple[Place, ...]
    armies: tuple[Army, ...] = ()
    navies: tuple[Navy, ...] = ()
    holders: dict[str, str] = field(default_factory=dict)  # place to nation
    straits: tuple[Strait, ...] = ()
    cards: dict[str, int] = field(default_factory=dict)
    scenario: str = ""  # none for the players' own war
    stand_ins: str = ""
    map: str = ""
    moves: int = 0  # 0 for a war with no set end
    starts: str = ""  # an ISO date
    options: WarOptions = field(default_factory=WarOptions)
    friendly_sides: tuple[tuple[str, str], ...] = ()
    move: int = 1
    over: bool = False
    hands: dict[str, tuple[str, ...]] = field(default_factory=dict)
    played: dict[str, tuple[str, ...]] = field(default_factory=dict)
    offers: dict[str, str] = field(default_factory=dict)  # captures awaiting the umpire's word
    acted: tuple[str, ...] = ()
    deeds: tuple[str, ...] = ()
    clashes: tuple[Clash, ...] = ()
    chapters: tuple[Chapter, ...] = ()  # the first is the start, as move 0

    def check(self) -> Self:
        """Refuse a war whose parts name things that are not in it."""
        check_whole("The number of moves", self.moves, 0, MOST_MOVES)
        if len(self.with_forces(*self.forces).forces) != len(self.forces):
            raise NonsenseError("Two armies or navies share one id.")
        for place in self.places:
            for other in (*place.borders, *place.seas):
                self.place(other)
        for place_id, nation in (*self.holders.items(), *self.offers.items()):
            self.place(place_id)
            self.nation(nation)
        for clash in self.clashes:
            self.place(clash.place)
            for army in clash.armies:
                self.army(army)
        check_whole("The move", self.move, 1, MOST_MOVES)
        self.date_of(MOST_MOVES)
        return self

    def nation(self, nation_id: str) -> Nation:
        return find(self.nations, nation_id, "nation")

    def place(self, place_id: str) -> Place:
        return find(self.places, place_id, "place")

    def army(self, army_id: str) -> Army:
        return find(self.armies, army_id, "army")

    def force(self, force_id: str) -> Force:
        return find(self.forces, force_id, "army or navy")

    @property
    def forces(self) -> tuple[Force, ...]:
        return (*self.armies, *self.navies)

    @property
    def at_war(self) -> tuple[Nation, ...]:
        return tuple(nation for nation in self.nations if nation.side)

    def forces_of(self, nation: str) -> tuple[Force, ...]:
        return tuple(force for force in self.forces if force.nation == nation)

    def armies_in(self, place: str) -> tuple[Army, ...]:
        return tuple(army for army in self.armies if army.place == place)

    def title(self, force: Force) -> str:
        return f"{whose(self.nation(force.nation).name)} {force.name}"

    def is_in_battle(self, army: str) -> bool:
        return any(army in clash.armies for clash in self.clashes)

    def are_enemies(self, one: str, other: str) -> bool:
        a, b = self.nation(one).side, self.nation(other).side
        return bool(a and b and a != b) and (min(a, b), max(a, b)) not in self.friendly_sides

    def is_contested(self, place: str) -> bool:
        here = {army.nation for army in self.armies_in(place)}
        return any(self.are_enemies(a, b) for a in here for b in here)

    def date_of(self, move: int) -> str:
        if not self.starts:
            return ""
        day = date.fromisoformat(read_date(self.starts)) + timedelta(weeks=max(0, move - 1))
        return f"Week of {day.day} {day:%B} {day.year}"

    @property
    def progress(self) -> str:
        return f"Move {self.move} of {self.moves}" if self.moves else f"Move {self.move}"

    @property
    def picking_order(self) -> str:
        return ", ".join(nation.name for nation in self.at_war)

    @property
    def now(self) -> Chapter:
        return Chapter(self.move, self.armies, self.navies, self.holders, self.deeds)

    @property
    def story(self) -> tuple[Chapter, ...]:
        """The start, every move that has ended, and the one being played."""
        start = self.chapters or (replace(self.now, move=0, deeds=()),)
        if not self.over:
            return (*start, self.now)
        *earlier, last = start
        return (*earlier, replace(self.now, deeds=(*last.deeds, *self.deeds), report=last.report))

    def begun(self) -> Self:
        """Fix the starting position at the first deed; until then edits are set-up."""
        return self if self.chapters else replace(self, chapters=self.story[:1])

    def with_forces(self, *forces: Force) -> Self:
        for force in forces:
            self.nation(force.nation)
            if self.place(force.place).is_sea != isinstance(force, Navy):
                raise NonsenseError("An army stands on land, and a navy at sea.")
        return replace(
            self,
            armies=put(self.armies, *(f for f in forces if isinstance(f, Army))),
            navies=put(self.navies, *(f for f in forces if isinstance(f, Navy))),
        )
