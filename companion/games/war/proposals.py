"""A proposal: the umpire assesses it, and only if it succeeds is its order carried out."""

from dataclasses import dataclass, replace

from companion.games.case import SPOKEN, Case
from companion.games.flow import Command, Event, Table
from companion.games.judging import proposal_result
from companion.games.results import needing
from companion.games.state import Game
from companion.games.war.event import Deed
from companion.games.war.state import War
from companion.rules.reading import read_words
from companion.rules.verdicts import Assessment, Finding, assess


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
        table.hear_objections()
        assessment = assess(self.finding, table.dice)
        proposed = Proposed(self.nation, summary, assessment, self.cards)
        return [proposed, *carried_out] if assessment.succeeds else [proposed]


@dataclass(frozen=True)
class Proposed(Deed):
    nation: str
    summary: str
    assessment: Assessment
    cards: Case = SPOKEN

    def change(self, war: War) -> War:
        return replace(war, acted=tuple(dict.fromkeys((*war.acted, self.nation))))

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
