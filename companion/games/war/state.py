"""The state of a war."""

from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from itertools import combinations
from typing import Self

from companion.games.ids import find, look_up, put
from companion.games.war.forces import Army, Force, Nation, Navy, Place, Strait
from companion.rules.armies import LARGE, RESTS_NEEDED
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
    sides: dict[str, str] = field(default_factory=dict)  # of the nations then at war
    contested: tuple[str, ...] = ()
    is_after_the_war: bool = False

    @property
    def name(self) -> str:
        if self.is_after_the_war:
            return "After the war"
        return f"Move {self.move}" if self.move else "Start"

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
    picker: str = ""  # the nation that last picked a card this move
    acted: tuple[str, ...] = ()
    deeds: tuple[str, ...] = ()
    clashes: tuple[Clash, ...] = ()
    chapters: tuple[Chapter, ...] = ()  # the first is the start, as move 0

    def check(self) -> Self:
        """Refuse a war whose parts name things that are not in it."""
        check_whole("The number of moves", self.moves, 0, MOST_MOVES)
        self.with_forces(*self.forces)
        if len({force.id for force in self.forces}) != len(self.forces):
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
        return look_up(self.armies, force_id) or find(self.navies, force_id, "army or navy")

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

    def readiness(self, force: Force) -> str:
        """Empty once the war is over."""
        if self.over:
            return ""
        if isinstance(force, Navy):
            return "Has sailed this move" if force.marched_in == self.move else "Free to sail"
        if force.halted:
            return f"Halted: rested {force.rests} of {RESTS_NEEDED}"
        if self.is_in_battle(force.id):
            return "In a battle"
        if force.marches_from > self.move:
            return f"Marches from move {force.marches_from}"
        return "Has marched this move" if force.marched_in == self.move else "Free to march"

    def status(self, force: Force) -> str:
        facts = [force.strength if isinstance(force, Army) else "", self.readiness(force)]
        return " ".join(f"{fact}." for fact in facts if fact)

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

    def heading(self, chapter: Chapter) -> str:
        if not chapter.move:
            return "At the start"
        dated = self.starts and not chapter.is_after_the_war
        return f"{chapter.name}. {self.date_of(chapter.move)}" if dated else chapter.name

    @property
    def chapter_in_play(self) -> int:
        """What is done once the war is over opens the next move, should the umpire add one."""
        return self.move + 1 if self.over else self.move

    @property
    def now(self) -> Chapter:
        return Chapter(
            self.chapter_in_play,
            self.armies,
            self.navies,
            self.holders,
            self.deeds,
            sides={nation.id: nation.side for nation in self.at_war},
            contested=self.contested,
            is_after_the_war=self.over,
        )

    @property
    def contested(self) -> tuple[str, ...]:
        nations: dict[str, set[str]] = {}
        for army in self.armies:
            nations.setdefault(army.place, set()).add(army.nation)
        return tuple(
            place
            for place, here in nations.items()
            if any(self.are_enemies(a, b) for a, b in combinations(here, 2))
        )

    @property
    def story(self) -> tuple[Chapter, ...]:
        """The start, every move that has ended, and the one being played."""
        start = self.chapters or (replace(self.now, move=0, deeds=()),)
        return start if self.over and not self.deeds else (*start, self.now)

    def telling(self, deed: str, move: int = 0) -> Self:
        """With one more line in the story. Only the command that ends a move names that move."""
        if 0 < move < self.chapter_in_play and self.chapters:
            *earlier, last = self.chapters
            return replace(self, chapters=(*earlier, replace(last, deeds=(*last.deeds, deed))))
        return replace(self, deeds=(*self.deeds, deed))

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
