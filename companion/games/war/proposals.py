"""A proposal: the umpire assesses it, and only if it succeeds is its order carried out."""

from collections import Counter
from dataclasses import dataclass, replace

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.argued import SPOKEN, Reason, Reasoning, tidied_reasons
from companion.games.state.game import Game
from companion.games.state.knowing import KnownTo, Sight
from companion.games.state.orders import Consequence
from companion.games.state.war import War
from companion.games.war.base import MoveCommand, WarDeed
from companion.games.war.cards import allowance, cards_in_use, unplayed
from companion.games.war.clashes import GiveBattle
from companion.games.war.consequences import carried_out, credited
from companion.games.war.marching import FORCED, NORMAL, Land, March
from companion.games.war.strength import LoseMen, Recruit, Reorganise, Rest
from companion.rules.methods import FAULTY_REASONS, Assessment, Finding, assess
from companion.rules.reading import read_words
from companion.rules.verdicts import Verdict

WILD = "Wild Card"
CARDS_PER_PROPOSAL = 5


@dataclass(frozen=True)
class Ruling:
    """What the umpire says beside the verdict."""

    faulty: tuple[int, ...] = ()  # reasons, from 1
    remark: str = ""


NO_RULING = Ruling()


@dataclass(frozen=True)
class Propose(MoveCommand):
    nation: str
    summary: str
    order: Command | None
    finding: Finding
    cards: Reasoning = SPOKEN
    force: str = ""  # the one that it is about, where there is no order to say
    words: Reasoning = SPOKEN  # the player's own
    ruling: Ruling = NO_RULING
    reasons: tuple[Reason, ...] = ()  # beside those in its words
    consequences: tuple[Consequence, ...] = ()
    known_to: KnownTo = None  # beside its proposer
    held_in: int = 0  # the move whose proposal and cards it was, if it has been held since

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        if war.over:
            hearing.object(Why.WAR_IS_OVER)
        if war.options.one_proposal and self.nation in war.acted and not self.held_in:
            hearing.object(Why.ONE_PROPOSAL, nation=war.nation(self.nation).name)
        consequences, reasons = self.brings_about, tidied_reasons(self.reasons)
        known_to = war.knowers(self.known_to, self.nation)
        events = carried_out(game, hearing, self.nation, self.order, consequences, known_to)
        summary = read_words(self.summary)
        cards = self.cards
        if cards != SPOKEN and not self.held_in:
            self._check_cards(war, hearing)
        elif cards_in_use(war) and not self.held_in:
            cards = self._from_the_hand(war, hearing)
        words, ruling = (
            self.words.tidied(),
            replace(self.ruling, remark=read_words(self.ruling.remark)),
        )
        # A reason left blank is dropped, and those after it move up.
        given = [n for n, reason in enumerate(self.words.reasons, start=1) if read_words(reason)]
        order = [*given, *(n for n in (1, 2, 3) if n not in given)]
        ruling = replace(
            ruling, faulty=tuple(at for at, n in enumerate(order, start=1) if n in ruling.faulty)
        )
        if self.finding.method != FAULTY_REASONS:  # which alone numbers its reasons
            weighed = {reason.text for reason in reasons if not reason.against}
            words = replace(words, reasons=tuple(r for r in words.reasons if r not in weighed))
            ruling = replace(ruling, faulty=())
        hearing.stop_at_objections()
        found = assess(
            self.finding, hearing.dice, game.rules(), reasons_given(war, self.nation, self.cards)
        )
        if found.faulty_on:
            missing = range(len(found.reason_dice) + 1, 4)
            ruling = replace(ruling, faulty=(*found.faulty, *missing))
        forces = self._forces()
        proposed = Proposed(
            self.nation, summary, found, cards, forces, words, ruling, reasons, hearing.new_id()
        )
        proposed = replace(proposed, held_in=self.held_in, known_to=known_to)
        hearing.keep_secret(proposed.id, known_to)
        if not found.succeeds:
            return [proposed]
        # An army's order alone is told with its proposal by the army's name.
        return [proposed, *(credited(game, proposed.id, events) if consequences else events)]

    @property
    def brings_about(self) -> tuple[Consequence, ...]:
        """Beside its order."""
        return self.consequences or (() if self.order else as_a_fact(self.words))

    def _forces(self) -> tuple[str, ...]:
        match self.order:
            case March(force=force) | Land(army=force) | Rest(army=force):
                return (force,)
            case Recruit(army=force) | LoseMen(army=force):
                return (force,)
            case Reorganise(armies=armies):
                return tuple(dict.fromkeys(armies))
            case GiveBattle(armies=armies):
                return armies[:1]
        return (self.force,) if self.force else ()

    def _from_the_hand(self, war: War, hearing: Hearing) -> Reasoning:
        """No cards were laid, but the hand must allow it. The card that the order needs is played."""
        hand, name = unplayed(war, self.nation), war.nation(self.nation).name
        needed = cards_for(self.order)
        action = next((card for card in (*needed, WILD) if hand[card]), "") if needed else ""
        if needed and not action:
            hearing.object(Why.LACKS_NEEDED_CARD, nation=name, cards=(*needed, WILD))
        elif hand.total() < 2:
            hearing.object(Why.HAND_TOO_SMALL, nation=name)
        else:
            self._object_to_missing_reasons(CARDS_PER_PROPOSAL - hand.total(), hearing)
        return Reasoning(action)

    def _check_cards(self, war: War, hearing: Hearing) -> None:
        cards = Counter(self.cards.parts)
        if unknown := tuple(card for card in cards if cards[card] > war.cards.get(card, 0)):
            raise ImpossibleError(Why.POOL_TOO_SMALL, cards=unknown)
        if cards_in_use(war) and (lacking := cards - unplayed(war, self.nation)):
            hearing.object(
                Why.NOT_IN_HAND, nation=war.nation(self.nation).name, cards=tuple(lacking)
            )
        if not (self.cards.action and self.cards.result):
            hearing.object(Why.NEEDS_ACTION_AND_RESULT)
        needed = cards_for(self.order)
        if needed and not {self.cards.action, self.cards.result} & {*needed, WILD}:
            hearing.object(Why.WRONG_CARD, cards=(*needed, WILD))
        self._object_to_missing_reasons(3 - len(self.cards.reasons), hearing)

    def _object_to_missing_reasons(self, missing: int, hearing: Hearing) -> None:
        if self.finding.verdict and list(Verdict).index(self.finding.verdict) < missing:
            hearing.object(Why.MISSING_REASONS, missing=missing)


def reasons_given(war: War, nation: str, cards: Reasoning = SPOKEN) -> int:
    """Only cards can show that one is missing, since the rest may have been spoken."""
    if cards != SPOKEN:
        return min(3, len(cards.reasons))
    return max(0, min(3, unplayed(war, nation).total() - 2)) if cards_in_use(war) else 3


def by_the_dice(order: Command | None) -> Finding:
    """The way to judge with no umpire. A bold order's reasons are faulty twice as often."""
    match order:
        case March(pace=pace) if pace == FORCED:
            return Finding(faulty_on=2)
        case Land() | GiveBattle(kind="Ambush"):
            return Finding(faulty_on=2)
    return Finding(faulty_on=1)


def as_a_fact(words: Reasoning) -> tuple[Consequence, ...]:
    """What a written success with no other consequence becomes."""
    parts = filter(None, map(read_words, (words.action, words.result)))
    begun = (part[0].upper() + part[1:] if part[:2].islower() else part for part in parts)
    text = " ".join(part if part[-1] in ".!?" else f"{part}." for part in begun)
    return (Consequence("fact", words=text),) if text else ()


def having_acted(war: War, nation: str, cards: Reasoning) -> War:
    spent = (Counter(cards.parts) & unplayed(war, nation)).elements()
    played = {**war.played, nation: (*war.played.get(nation, ()), *spent)}
    return replace(war, acted=tuple(dict.fromkeys((*war.acted, nation))), played=played)


def full_proposals(war: War, nation: str) -> int:
    """How many the cards that it may pick this move would make."""
    return allowance(war, nation) // CARDS_PER_PROPOSAL


def proposals_made(war: War, nation: str) -> int:
    """This move, failed ones too."""
    return sum(isinstance(d.event, Proposed) and d.event.nation == nation for d in war.deeds)


def cards_for(order: Command | None) -> tuple[str, ...]:
    """The cards, beside the Wild Card, that can be the action or result of an order."""
    match order:
        case Reorganise():
            return ("Rest/Prepare", "Rally", "Fatigued", "Recruit/Desert")
        case Rest():
            return ("Rest/Prepare",)
        case March(pace=pace):
            return (FORCED,) if pace == FORCED else (NORMAL, FORCED)
        case GiveBattle(kind=kind):
            return (kind,)
        case Recruit() | LoseMen():
            return ("Recruit/Desert",)
    return ()


@dataclass(frozen=True)
class Proposed(WarDeed, tag="Proposed"):
    nation: str
    summary: str
    assessment: Assessment
    cards: Reasoning = SPOKEN
    forces: tuple[str, ...] = ()
    words: Reasoning = SPOKEN
    ruling: Ruling = NO_RULING
    reasons: tuple[Reason, ...] = ()
    id: str = ""
    known_to: KnownTo = None
    held_in: int = 0

    def seen(self, sight: Sight) -> Event | None:
        """The others were told of a held one when it was made."""
        if sight.knows(self.known_to):
            return self
        return None if self.held_in else SecretlyProposed(self.nation)

    def change(self, war: War) -> War:
        return war if self.held_in else having_acted(war, self.nation, self.cards)

    def apply(self, game: Game) -> Game:
        war = game.the_war
        faces = self.assessment.app_faces if self.known_to is None else ()  # the tally is public
        throws = ((war.nation(self.nation).name, face) for face in faces)
        return super().apply(game.showing("proposal", self)).counting(throws)


@dataclass(frozen=True)
class SecretlyProposed(WarDeed):
    """All that the others are told of a secret proposal. It is never stored."""

    nation: str

    def change(self, war: War) -> War:
        return war
