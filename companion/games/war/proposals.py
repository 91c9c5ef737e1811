"""A proposal: the umpire assesses it, and only if it succeeds is its order carried out."""

from collections import Counter
from dataclasses import dataclass, replace

from companion.games.case import SPOKEN, Case
from companion.games.flow import Command, Event, Table
from companion.games.judging import proposal_result
from companion.games.results import needing
from companion.games.state import Game
from companion.games.war.cards import unplayed
from companion.games.war.clashes import GiveBattle
from companion.games.war.event import Deed
from companion.games.war.marching import FORCED, NORMAL, March
from companion.games.war.state import War
from companion.games.war.strength import LoseMen, Recruit, Reorganise, Rest
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_words
from companion.rules.verdicts import Assessment, Finding, Verdict, assess
from companion.rules.wording import counted, listed

WILD = "Wild Card"


@dataclass(frozen=True)
class Propose(Command):
    nation: str
    summary: str
    order: Command | None
    finding: Finding
    cards: Case = SPOKEN

    def decide(self, game: Game, table: Table) -> list[Event]:
        war = game.the_war
        if war.over:
            table.object("The war is over.")
        carried_out = list(self.order.decide(game, table)) if self.order else []
        summary = read_words(self.summary)
        if self.cards != SPOKEN:
            self._check_cards(war, table)
        table.hear_objections()
        assessment = assess(self.finding, table.dice)
        proposed = Proposed(self.nation, summary, assessment, self.cards)
        return [proposed, *carried_out] if assessment.succeeds else [proposed]

    def _check_cards(self, war: War, table: Table) -> None:
        cards = Counter(self.cards.parts)
        if unknown := [card for card in cards if cards[card] > war.cards.get(card, 0)]:
            raise NonsenseError(f"The pool does not hold that many of {listed(unknown)}.")
        # With no card picked in the app this move, the group is using paper ones.
        if any(war.hands.values()) and (lacking := cards - unplayed(war, self.nation)):
            table.object(
                f"{war.nation(self.nation).name} has no {listed(lacking, 'or')} card in hand."
            )
        if not (self.cards.action and self.cards.result):
            table.object("A proposal needs an action card and a result card.")
        needed = cards_for(self.order)
        if needed and not {self.cards.action, self.cards.result} & {*needed, WILD}:
            table.object(f"The action or result must be {', '.join(needed)} or {WILD}.")
        missing = 3 - len(self.cards.reasons)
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
        return f"{war.nation(self.nation).name} proposes: {self.summary.rstrip('.')}."
