"""Losses, recruits and rest."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from companion.games.flow import Command, Event, Table
from companion.games.ids import without
from companion.games.state import Game
from companion.games.war.event import Deed
from companion.games.war.forces import Army
from companion.games.war.muster import army_names, check_not_at_table, object_if_in_battle
from companion.games.war.state import War
from companion.rules.armies import (
    LARGE,
    MOST_MEN,
    RESTS_NEEDED,
    check_sharing,
    is_weakened,
    reorganise,
)
from companion.rules.errors import NonsenseError, check_whole
from companion.rules.wording import counted, listed, men_counted


@dataclass(frozen=True)
class LoseMen(Command):
    army: str
    men: int
    deserted: bool = False

    def decide(self, game: Game, table: Table) -> list[Event]:
        check_not_at_table(game.the_war, self.army)
        return [MenLost(self.army, self.men, self.deserted)]


@dataclass(frozen=True)
class MenLost(Deed):
    """Any loss halts an army and clears its rests."""

    army: str
    men: int
    deserted: bool = False

    def change(self, war: War) -> War:
        left = self._left(war)
        if left is None:
            return replace(war, armies=without(war.armies, self.army))
        return war.with_forces(left)

    def words(self, war: War) -> str:
        left = self._left(war)
        lost = f"{war.title(war.army(self.army))} loses {men_counted(self.men)}{' to desertion' * self.deserted}"
        return f"{lost}: {war.status(left)}" if left else f"{lost} and is no more"

    def _left(self, war: War) -> Army | None:
        army = war.army(self.army)
        if check_whole("A loss", self.men, 1, MOST_MEN) > army.men:
            raise NonsenseError(f"{war.title(army)} has only {men_counted(army.men)} to lose.")
        if self.men == army.men:
            return None
        return replace(army, men=army.men - self.men, halted=True, rests=0, hurt_in=war.move)


@dataclass(frozen=True)
class Recruit(Command):
    """Full strength frees an army. Men beyond a Large Army form new ones beside it."""

    army: str
    men: int

    def decide(self, game: Game, table: Table) -> list[Event]:
        war = game.the_war
        army = war.army(self.army)
        object_if_in_battle(war, army, table)
        total = army.men + check_whole("The number of recruits", self.men, 1, MOST_MEN - army.men)
        first, *more = reorganise(total) if total > LARGE else [total]
        army = replace(army, men=first)
        if not is_weakened(first):
            army = replace(army, halted=False, rests=0)
        others = (
            _formed(war, army, table.new_id(), name, men)
            for name, men in zip(army_names(war, army.nation, len(more)), more, strict=True)
        )
        return [Recruited(self.men, (army, *others))]


def _formed(war: War, source: Army, army_id: str, name: str, men: int) -> Army:
    """An army that comes of a split or an amalgamation."""
    halted = war.options.remnant_rests and is_weakened(men)
    return Army(army_id, source.nation, name, men, source.place, halted, marches_from=war.move + 1)


@dataclass(frozen=True)
class Recruited(Deed):
    men: int
    armies: tuple[Army, ...]

    def change(self, war: War) -> War:
        if war.army(self.armies[0].id).men + self.men != sum(army.men for army in self.armies):
            raise NonsenseError("The recruits do not add up.")
        return war.with_forces(*self.armies)

    def words(self, war: War) -> str:
        army, *more = self.armies
        gains = f"{war.title(army)} gains {counted(self.men, 'recruit')}: {army.strength}"
        return f"{gains}. The rest split off as {_named(more)}" if more else gains


def _named(armies: Iterable[Army]) -> str:
    return listed(f"{army.name} ({army.men:,})" for army in armies)


@dataclass(frozen=True)
class Rest(Command):
    """Rest gives back movement, never men."""

    army: str

    def decide(self, game: Game, table: Table) -> list[Event]:
        war = game.the_war
        army = war.army(self.army)
        object_if_in_battle(war, army, table)
        if army.halted and army.hurt_in == war.move:
            table.object("An army cannot rest in the move of its loss.")
        if army.rested_in == war.move:
            table.object("An army takes one rest a move.")
        rests = army.rests + 1 if army.halted else 0
        return [Rested(army.id, rests, freed=rests >= RESTS_NEEDED)]


@dataclass(frozen=True)
class Rested(Deed):
    army: str
    rests: int
    freed: bool

    def change(self, war: War) -> War:
        army = replace(war.army(self.army), rests=self.rests, rested_in=war.move)
        if self.freed:
            army = replace(army, halted=False, rests=0, marches_from=war.move + 1)
        return war.with_forces(army)

    def words(self, war: War) -> str:
        army = self.change(war).army(self.army)
        return f"{war.title(army)} rests. {war.readiness(army)}".rstrip()


@dataclass(frozen=True)
class Reorganise(Command):
    """A split of one army, or an amalgamation of several, into the strengths given."""

    armies: tuple[str, ...]
    into: tuple[int, ...]

    def decide(self, game: Game, table: Table) -> list[Event]:
        war = game.the_war
        old = [war.army(army_id) for army_id in dict.fromkeys(self.armies)]
        if not old:
            raise NonsenseError("There is no army to reorganise.")
        check_not_at_table(war, *self.armies)
        check_sharing(sum(army.men for army in old), self.into)
        if len({army.nation for army in old}) > 1:
            table.object("Only one nation's armies can amalgamate.")
        if len({army.place for army in old}) > 1:
            table.object("Armies must be in one place to amalgamate.")
        if len(old) == 1 and (len(self.into) == 1 or all(map(is_weakened, self.into))):
            table.object("A split must give two armies or more, one of them at full strength.")

        first = old[0]
        largest_first = sorted(old, key=lambda army: -army.men)
        heirs = [(army.id, army.name) for army in largest_first if army.nation == first.nation]
        heirs += [(table.new_id(), name) for name in army_names(war, first.nation, len(self.into))]
        hurt_in = max(army.hurt_in for army in old)
        new = tuple(
            replace(_formed(war, first, army_id, name, men), hurt_in=hurt_in)
            for (army_id, name), men in zip(heirs, sorted(self.into, reverse=True), strict=False)
        )
        return [Reorganised(tuple(army.id for army in old), new)]


@dataclass(frozen=True)
class Reorganised(Deed):
    old: tuple[str, ...]
    new: tuple[Army, ...]

    def change(self, war: War) -> War:
        if sum(war.army(old).men for old in self.old) != sum(army.men for army in self.new):
            raise NonsenseError("Reorganising cannot gain or lose men.")
        gone = set(self.old) - {army.id for army in self.new}
        return replace(war, armies=without(war.armies, *gone)).with_forces(*self.new)

    def words(self, war: War) -> str:
        old = listed(war.title(war.army(army_id)) for army_id in self.old)
        return f"{old} {'splits' if len(self.old) == 1 else 'amalgamate'} into {_named(self.new)}"
