"""A proposal: the umpire assesses it, and only if it succeeds is its order carried out."""

from collections import Counter
from dataclasses import dataclass, replace

from companion.games.case import SPOKEN, Case
from companion.games.flow import Command, Event, Table
from companion.games.judging import proposal_result
from companion.games.results import needing
from companion.games.state import Game
from companion.games.war.cards import cards_in_use, unplayed
from companion.games.war.clashes import GiveBattle
from companion.games.war.event import Deed
from companion.games.war.marching import FORCED, NORMAL, Land, March
from companion.games.war.state import War
from companion.games.war.strength import LoseMen, Recruit, Reorganise, Rest
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_words
from companion.rules.verdicts import Assessment, Finding, Verdict, assess
from companion.rules.wording import counted, listed, sentence

WILD = "Wild Card"


@dataclass(frozen=True)
class Propose(Command):
    nation: str
    summary: str
    order: Command | None
    finding: Finding
    cards: Case = SPOKEN
    force: str = ""  # the one that it is about, where there is no order to say

    def decide(self, game: Game, table: Table) -> list[Event]:
        war = game.the_war
        if war.over:
            table.object("The war is over.")
        carried_out = list(self.order.decide(game, table)) if self.order else []
        summary = read_words(self.summary)
        cards = self.cards
        if cards != SPOKEN:
            self._check_cards(war, table)
        elif cards_in_use(war):
            cards = self._from_the_hand(war, table)
        table.hear_objections()
        assessment = assess(self.finding, table.dice)
        proposed = Proposed(self.nation, summary, assessment, cards, self._forces())
        return [proposed, *carried_out] if assessment.succeeds else [proposed]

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

    def _from_the_hand(self, war: War, table: Table) -> Case:
        """No cards were laid, but the hand must allow it. The card that the order needs is played."""
        hand, name = unplayed(war, self.nation), war.nation(self.nation).name
        needed = cards_for(self.order)
        action = next((card for card in (*needed, WILD) if hand[card]), "") if needed else ""
        if needed and not action:
            table.object(f"{name} has no {', '.join(needed)} or {WILD} in hand.")
        elif hand.total() < 2:
            table.object(f"{name} has too few cards in hand for an action and a result.")
        else:
            self._object_to_missing_reasons(5 - hand.total(), table)
        return Case(action)

    def _check_cards(self, war: War, table: Table) -> None:
        cards = Counter(self.cards.parts)
        if unknown := [card for card in cards if cards[card] > war.cards.get(card, 0)]:
            raise NonsenseError(f"The pool does not hold that many of {listed(unknown)}.")
        if cards_in_use(war) and (lacking := cards - unplayed(war, self.nation)):
            table.object(
                f"{war.nation(self.nation).name} has no {listed(lacking, 'or')} card in hand."
            )
        if not (self.cards.action and self.cards.result):
            table.object("A proposal needs an action card and a result card.")
        needed = cards_for(self.order)
        if needed and not {self.cards.action, self.cards.result} & {*needed, WILD}:
            table.object(f"The action or result must be {', '.join(needed)} or {WILD}.")
        self._object_to_missing_reasons(3 - len(self.cards.reasons), table)

    def _object_to_missing_reasons(self, missing: int, table: Table) -> None:
        if list(Verdict).index(self.finding.verdict) < missing:
            table.object(
                f"A missing reason is faulty, and this lacks {counted(missing, 'reason')}."
            )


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
class Proposed(Deed):
    nation: str
    summary: str
    assessment: Assessment
    cards: Case = SPOKEN
    forces: tuple[str, ...] = ()

    def change(self, war: War) -> War:
        spent = (Counter(self.cards.parts) & unplayed(war, self.nation)).elements()
        played = {**war.played, self.nation: (*war.played.get(self.nation, ()), *spent)}
        return replace(war, acted=tuple(dict.fromkeys((*war.acted, self.nation))), played=played)

    def words(self, war: War) -> str:
        found, throw = self.assessment, self.assessment.throw
        why = found.verdict.value.lower()
        if throw:
            why += f", {needing(throw, found.modifier)}"
            why += "".join(f", rolled {face}" for face in throw.faces) + ", real dice" * throw.real
        elif found.verdict.needs:
            why += ", by the umpire's word"
        outcome = f"Proposal {'succeeds' if found.succeeds else 'fails'} ({why})"
        return " ".join(filter(None, [self._what(war), str(self.cards), outcome]))

    def apply(self, game: Game) -> Game:
        war = game.the_war
        result = proposal_result(self.assessment, self._what(war), str(self.cards))
        return super().apply(game).showing(result, war.nation(self.nation).name)

    def _what(self, war: War) -> str:
        what = f"{war.nation(self.nation).name} proposes: {self.summary}"
        if forces := listed(war.title(war.force(force)) for force in self.forces):
            what = f"{what.removesuffix('.')} ({forces})"
        return sentence(what)
