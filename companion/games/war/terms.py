"""The terms that a campaign is played on."""

from dataclasses import dataclass, replace

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.game import Game
from companion.games.state.war import MOST_MOVES, War, WarOptions
from companion.games.war.base import WarEvent
from companion.games.war.cards import SetCardKinds
from companion.games.war.setup import NationSet
from companion.rules.armies import LARGE
from companion.rules.errors import NonsenseError, check_whole
from companion.rules.methods import METHODS
from companion.rules.reading import read_date, read_paragraphs

MOST_RESTS, LONGEST_MOVE = 9, 999
# What a campaign of one's own opens with.
PLAIN = WarOptions(men_per_stand=0, army_classes=False, halting=False)


def check_options(options: WarOptions) -> None:
    check_whole("Men per stand", options.men_per_stand, 0, LARGE)
    check_whole("The number of rests needed", options.rests_needed, 1, MOST_RESTS)
    check_whole("The length of a move", options.move_length, 1, LONGEST_MOVE)
    if options.method not in METHODS:
        raise NonsenseError(f"“{options.method:.60}” is not a way to judge.")


@dataclass(frozen=True)
class SetTerms(Command):
    """A war's options, length and start date. The rest stay as they are, unless given."""

    options: WarOptions
    moves: int
    starts: str
    background: str | None = None
    briefings: tuple[tuple[str, str], ...] = ()  # by nation
    cards: tuple[tuple[str, int], ...] | None = None

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        check_whole("The number of moves", self.moves, 0, MOST_MOVES)
        check_options(self.options)
        read_date(self.starts)
        if 0 < self.moves < war.move:
            raise ImpossibleError(Why.ALREADY_IN_MOVE, move=war.move)
        for army in war.armies:
            if self.options.army_classes and army.men > LARGE:
                raise ImpossibleError(Why.ABOVE_EVERY_CLASS, force=war.names(army), men=LARGE)
        events: list[Event] = []
        if (war.options, war.moves, war.starts) != (self.options, self.moves, self.starts):
            events.append(TermsSet(self.options, self.moves, self.starts))
        if self.cards is not None:
            events += SetCardKinds(self.cards).decide(game, hearing)
        background = war.background if self.background is None else read_paragraphs(self.background)
        if background != war.background:
            events.append(BackgroundSet(background))
        briefed = (replace(war.nation(n), briefing=read_paragraphs(it)) for n, it in self.briefings)
        return [*events, *(NationSet(nation) for nation in briefed if nation not in war.nations)]


@dataclass(frozen=True)
class TermsSet(WarEvent, tag="TermsSet"):
    options: WarOptions
    moves: int
    starts: str

    def change(self, war: War) -> War:
        if war.options.halting and not self.options.halting:
            war = war.with_forces(*(replace(army, halted=False, rests=0) for army in war.armies))
        return replace(war, options=self.options, moves=self.moves, starts=self.starts)


@dataclass(frozen=True)
class BackgroundSet(WarEvent, tag="BackgroundSet"):
    background: str

    def change(self, war: War) -> War:
        return replace(war, background=self.background)
