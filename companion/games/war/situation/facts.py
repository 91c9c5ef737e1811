"""Facts: sentences that are true from some move until they are ended."""

from dataclasses import dataclass, replace

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.game import Game
from companion.games.state.ids import put, without
from companion.games.state.knowing import KnownTo, Sight
from companion.games.state.situation import LONGEST_FACT, MOST_FACTS, Fact
from companion.games.state.war import MOST_MOVES, War
from companion.games.war.base import WarDeed, WarEdit
from companion.rules.errors import check_whole
from companion.rules.reading import read_words


@dataclass(frozen=True)
class SetFact(Command):
    """Add a fact, or with its id change one."""

    text: str
    won_by: str = ""
    from_move: int = 0  # by default now, or as it is
    id: str = ""
    known_to: KnownTo = None

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        was = war.situation.fact(self.id) if self.id else None
        if not was and len(war.situation.facts) >= MOST_FACTS:
            raise ImpossibleError(Why.TOO_MANY_OF, most=MOST_FACTS, what="fact")
        if not (text := read_words(self.text, LONGEST_FACT)):
            raise ImpossibleError(Why.FACT_NEEDS_WORDS)
        fact = was or Fact(hearing.new_id(), "", war.move)
        from_move = check_whole("A fact's move", self.from_move or fact.from_move, 1, MOST_MOVES)
        fact = replace(fact, text=text, won_by=self.won_by, from_move=from_move)
        fact = replace(fact, known_to=war.knowers(self.known_to))
        return [] if fact == was else [FactSet(fact, was)]


@dataclass(frozen=True)
class EndFact(Command):
    fact: str
    ended: bool = True  # or else it is true again

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        was = war.situation.fact(self.fact)
        fact = replace(was, ended_in=(was.ended_in or war.move) if self.ended else 0)
        return [] if fact == was else [FactSet(fact, was)]


@dataclass(frozen=True)
class FactSet(WarEdit, tag="FactSet"):
    fact: Fact
    was: Fact | None = None

    def seen(self, sight: Sight) -> Event | None:
        was = self.was and self.was.seen(sight)
        if self.fact.seen(sight):
            return self if was is self.was else FactSet(self.fact)
        if was and self.fact.from_move > sight.move:  # put off, and known as it was
            return FactSet(Fact(was.id, "", sight.move + 1), was)
        return None

    def change(self, war: War) -> War:
        if self.fact.won_by:
            war.nation(self.fact.won_by)
        return war.with_situation(facts=put(war.situation.facts, self.fact))


@dataclass(frozen=True)
class RemoveFact(Command):
    """For one that never was true, or is not to come after all."""

    fact: str

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        return [FactRemoved(game.the_war.situation.fact(self.fact))]


@dataclass(frozen=True)
class FactRemoved(WarEdit, tag="FactRemoved"):
    fact: Fact

    def seen(self, sight: Sight) -> Event | None:
        return self if self.fact.seen(sight) else None

    def change(self, war: War) -> War:
        return war.with_situation(facts=without(war.situation.facts, self.fact.id))


def facts_come_true(war: War, move: int) -> list[Event]:
    return [FactCameTrue(fact) for fact in war.situation.true_in(move) if fact.from_move == move]


@dataclass(frozen=True)
class FactCameTrue(WarDeed, tag="FactCameTrue"):
    """Its move has come. This puts it in that move's story."""

    fact: Fact

    def seen(self, sight: Sight) -> Event | None:
        return self if self.fact.seen(sight) else None

    def change(self, war: War) -> War:
        return war
