"""The state of a war."""

from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import TYPE_CHECKING, Any, Literal, Self

from companion.games.refusals import ImpossibleError, Why
from companion.games.state.debrief import Debrief
from companion.games.state.floor import Countdown, Debate
from companion.games.state.forces import Army, Force, Nation, Navy, Place, Strait
from companion.games.state.ids import find, look_up, put, without
from companion.games.state.knowing import WATCHING, KnownTo, Secretive, Sight, with_each
from companion.games.state.notes import Note
from companion.games.state.orders import WrittenOrder
from companion.games.state.situation import Marker, Situation, Track
from companion.rules.quick_battle import QuickVolley

if TYPE_CHECKING:
    from companion.games.core.event import Event

MOST_MOVES = 999
MOST_PLACES, MOST_FORCES, MOST_NATIONS = 300, 300, 50


@dataclass(frozen=True)
class WarOptions:
    """The defaults are Cordery's rules, which a game or file from before each option keeps."""

    consecutive_rests: bool = False
    remnant_rests: bool = False
    men_per_stand: int = 2_500  # 0 to suit the armies in each battle
    army_classes: bool = True  # or else an army's full strength is what it was raised with
    halting: bool = True
    rests_needed: int = 2
    move_length: int = 1
    move_unit: Literal["day", "week", "month", "year"] = "week"
    player_word: Literal["nation", "faction", "actor"] = "nation"
    method: str = "faulty reasons"  # the usual way to judge
    one_proposal: bool = False  # for each nation, a move


@dataclass(frozen=True)
class Deed(Secretive):
    """A part of the story: an event, and what was public in the war that it found."""

    event: "Event"
    before: "War"
    of: str = ""  # the proposal that it came of

    def seen(self, sight: Sight) -> "Deed | None":
        event = self.event.seen(Sight(sight.seat, self.before.move, sight.is_debrief))
        return self if event is self.event else event and replace(self, event=event)


@dataclass(frozen=True)
class Chapter(Secretive):
    """How things stood when a move ended, and what had happened in it."""

    move: int
    armies: tuple[Army, ...]
    navies: tuple[Navy, ...]
    holders: dict[str, str]
    deeds: tuple[Deed, ...] = ()
    ending: Deed | None = None
    sides: dict[str, str] = field(default_factory=dict)  # of the nations then at war
    contested: tuple[str, ...] = ()
    is_after_the_war: bool = False
    tracks: tuple[Track, ...] = ()
    markers: tuple[Marker, ...] = ()

    @property
    def forces(self) -> tuple[Force, ...]:
        return (*self.armies, *self.navies)

    def strength(self, nation: str) -> int:
        return sum(army.men for army in self.armies if army.nation == nation)


@dataclass(frozen=True)
class Picture:
    """The picture itself is stored apart from the journal, under its id."""

    id: str
    size: tuple[int, int]  # in the units of the places on it


@dataclass(frozen=True)
class QuickBattle:
    volleys: tuple[QuickVolley, ...]
    camps: tuple[tuple[str, ...], tuple[str, ...]]  # armies; those who gave battle come first
    losses: dict[str, int]  # men, by army
    beaten: int | None = None  # which camp


@dataclass(frozen=True)
class QueuedOrder(Secretive):
    id: str
    order: WrittenOrder
    waits: bool = True  # one that has been judged is kept, so that it is known if it comes again
    is_read_out: bool = False  # it has had the floor
    held_in: int = 0  # the move since which it has waited for its trigger

    def seen(self, sight: Sight) -> "QueuedOrder":
        """Until it is read out, the others know only that it was sent."""
        order = self.order
        if sight.knows((order.nation,)) or (order.known_to is None and sight.runs_on(())):
            return self
        if self.is_read_out and sight.knows(order.known_to):
            # Its debate has its reasons, and its other changes may name what is secret.
            facts = tuple(each for each in order.consequences if each.kind == "fact")
            return replace(self, order=replace(order, reasons=(), consequences=facts))
        is_folded = sight.runs_on(())
        blank = WrittenOrder(order.nation, "other", known_to=() if is_folded else None)
        return replace(self, order=blank)


@dataclass(frozen=True)
class Clash:
    """A battle that the umpire has allowed, and whose losses are still to be entered."""

    id: str
    kind: str
    place: str
    armies: tuple[str, ...]
    battle: int = 0  # its number, once it has gone to the table
    rolled: QuickBattle | None = None  # or its dice, if it was settled quickly


_stripped: dict[int, tuple[tuple[Nation, ...], tuple[Nation, ...]]] = {}


def _without_secrets(nations: tuple[Nation, ...]) -> tuple[Nation, ...]:
    """Kept by identity, since every deed asks and nations seldom change."""
    if (kept := _stripped.get(id(nations))) is None:
        if len(_stripped) >= 64:
            _stripped.clear()
        public = Sight(WATCHING, 0)
        kept = _stripped[id(nations)] = nations, with_each(nations, lambda n: n.seen(public))
    return kept[1]


@dataclass(frozen=True)
class War(Secretive):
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
    deeds: tuple[Deed, ...] = ()
    clashes: tuple[Clash, ...] = ()
    chapters: tuple[Chapter, ...] = ()  # the first is the start, as move 0
    picture: Picture | None = None
    open_land: bool = False  # though it is a scenario, land that nobody holds can be entered
    orders: tuple[QueuedOrder, ...] = ()  # of this move
    beaten: tuple[str, ...] = ()  # armies that are offered a retreat
    done_picking: tuple[str, ...] = ()  # nations that have said so this move
    background: str = ""  # the briefing that everyone gets
    situation: Situation = field(default_factory=Situation)
    debrief: Debrief | None = None
    debates: tuple[Debate, ...] = ()  # on orders that still wait
    on_the_floor: str = ""
    countdown: Countdown | None = None
    notes: tuple[Note, ...] = ()
    umpired: bool = True  # or else the dice judge
    app_plays: tuple[str, ...] = ()  # nations
    app_played: tuple[str, ...] = ()  # those of them that have had their go this move

    def check(self) -> Self:
        """Refuse a war whose parts name things that are not in it."""
        self.with_forces(*self.forces)
        if len({force.id for force in self.forces}) != len(self.forces):
            raise ImpossibleError(Why.FORCES_SHARE_ID)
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
        for marker in self.situation.markers:
            self.place(marker.at)
        for owner in self.situation.owners:
            self.nation(owner)
        return self

    def nation(self, nation_id: str) -> Nation:
        return find(self.nations, nation_id, "nation")

    def knowers(self, known_to: KnownTo, *also: str) -> KnownTo:
        """Each once, and in one order."""
        if known_to is None:
            return None
        return tuple(sorted({self.nation(nation).id for nation in (*known_to, *also)}))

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

    def names(self, force: Force) -> tuple[str, str]:
        return self.nation(force.nation).name, force.name

    def is_in_battle(self, army: str) -> bool:
        return any(army in clash.armies for clash in self.clashes)

    def are_enemies(self, one: str, other: str) -> bool:
        a, b = self.nation(one).side, self.nation(other).side
        return bool(a and b and a != b) and (min(a, b), max(a, b)) not in self.friendly_sides

    def is_contested(self, place: str) -> bool:
        here = {army.nation for army in self.armies_in(place)}
        return any(self.are_enemies(a, b) for a in here for b in here)

    @property
    def queue(self) -> list[QueuedOrder]:
        """The orders that await the umpire, in picking order."""
        due = [q for q in self.orders if q.waits and not q.held_in]
        return [q for n in self.nations for q in due if q.order.nation == n.id]

    @property
    def held(self) -> tuple[QueuedOrder, ...]:
        """The secret proposals that await their triggers."""
        return tuple(q for q in self.orders if q.waits and q.held_in)

    @property
    def heard_from(self) -> set[str]:
        """The nations that have acted or sent an order this move."""
        return {*self.acted, *(q.order.nation for q in self.orders if not q.held_in)}

    @property
    def floor(self) -> Debate | None:
        return look_up(self.debates, self.on_the_floor)

    def without_debate(self, order_id: str) -> Self:
        """The countdown ends with the proposal that has the floor."""
        war = replace(self, debates=without(self.debates, order_id))
        is_cleared = order_id == self.on_the_floor
        return replace(war, on_the_floor="", countdown=None) if is_cleared else war

    @property
    def last_move(self) -> int:
        return max(self.move, self.moves)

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
            tracks=self.situation.tracks,
            markers=self.situation.markers,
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

    def deed(self, event: "Event") -> Deed:
        return Deed(event, self.backdrop())

    def backdrop(self) -> "War":
        """What an event is worded against. Only what is always public may be let in."""
        return War(
            _without_secrets(self.nations),
            self.places,
            self.armies,
            self.navies,
            self.holders,
            self.straits,
            self.cards,
            self.scenario,
            moves=self.moves,
            starts=self.starts,
            options=self.options,
            friendly_sides=self.friendly_sides,
            move=self.move,
            over=self.over,
            hands=self.hands,
            acted=self.acted,
            offers=self.offers,
            clashes=self.clashes,
            open_land=self.open_land,
            beaten=self.beaten,
        )

    def telling(self, deed: Deed, move: int = 0) -> Self:
        """With one more line in the story. Only the command that ends a move names that move."""
        if 0 < move < self.chapter_in_play and self.chapters:
            *earlier, last = self.chapters
            return replace(self, chapters=(*earlier, replace(last, deeds=(*last.deeds, deed))))
        return replace(self, deeds=(*self.deeds, deed))

    def begun(self) -> Self:
        """Fix the starting position at the first deed; until then edits are set-up."""
        return self if self.chapters else replace(self, chapters=self.story[:1])

    def with_situation(self, **parts: Any) -> Self:
        return replace(self, situation=replace(self.situation, **parts))

    def with_forces(self, *forces: Force) -> Self:
        for force in forces:
            self.nation(force.nation)
            if self.place(force.place).is_sea != isinstance(force, Navy):
                raise ImpossibleError(Why.WRONG_ELEMENT)
        return replace(
            self,
            armies=put(self.armies, *(f for f in forces if isinstance(f, Army))),
            navies=put(self.navies, *(f for f in forces if isinstance(f, Navy))),
        )
