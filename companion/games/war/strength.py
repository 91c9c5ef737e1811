"""Losses, recruits and rest."""

from dataclasses import dataclass, replace

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.forces import Army
from companion.games.state.game import Game
from companion.games.state.ids import without
from companion.games.state.war import MOST_FORCES, War
from companion.games.war.base import WarDeed
from companion.games.war.establishment import (
    full_strength,
    is_under_strength,
    largest_army,
)
from companion.games.war.muster import army_names, check_not_at_table, object_if_in_battle
from companion.rules.armies import (
    MOST_MEN,
    check_sharing,
    in_proportion,
    is_weakened,
    reorganise,
)
from companion.rules.errors import check_whole


@dataclass(frozen=True)
class LoseMen(Command):
    army: str
    men: int
    deserted: bool = False

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        check_not_at_table(game.the_war, self.army)
        return [MenLost(self.army, check_loss(game.the_war, self.army, self.men), self.deserted)]


def check_loss(war: War, army_id: str, men: int) -> int:
    army = war.army(army_id)
    if check_whole("A loss", men, 1, MOST_MEN) > army.men:
        raise ImpossibleError(Why.TOO_FEW_MEN, force=war.names(army), men=army.men)
    return men


@dataclass(frozen=True)
class MenLost(WarDeed, tag="MenLost"):
    """With halting, any loss halts an army and clears its rests."""

    army: str
    men: int
    deserted: bool = False

    def change(self, war: War) -> War:
        army = war.army(self.army)
        if self.men == army.men:
            return replace(war, armies=without(war.armies, self.army))
        left = replace(
            army,
            men=army.men - self.men,
            halted=army.halted or war.options.halting,
            rests=0,
            hurt_in=war.move,
        )
        if not war.options.army_classes:
            left = replace(left, full=full_strength(war, army))
        return war.with_forces(left)


@dataclass(frozen=True)
class Recruit(Command):
    """Full strength frees an army. Men beyond a Large Army form new ones beside it."""

    army: str
    men: int

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        army = war.army(self.army)
        object_if_in_battle(war, army, hearing)
        total = army.men + check_whole("The number of recruits", self.men, 1, MOST_MEN - army.men)
        first, *more = reorganise(total) if total > largest_army(war) else [total]
        army = replace(army, men=first)
        if not is_under_strength(war, army):
            army = replace(army, halted=False, rests=0, full=0)
        others = (
            _formed(war, army, hearing.new_id(), name, men)
            for name, men in zip(army_names(war, army.nation, len(more)), more, strict=True)
        )
        return [Recruited(self.men, (army, *others))]


def _formed(war: War, source: Army, army_id: str, name: str, men: int) -> Army:
    """An army that comes of a split or an amalgamation."""
    options = war.options
    halted = options.halting and options.army_classes and options.remnant_rests and is_weakened(men)
    return Army(army_id, source.nation, name, men, source.place, halted, marches_from=war.move + 1)


@dataclass(frozen=True)
class Recruited(WarDeed, tag="Recruited"):
    men: int
    armies: tuple[Army, ...]

    def change(self, war: War) -> War:
        if war.army(self.armies[0].id).men + self.men != sum(army.men for army in self.armies):
            raise ImpossibleError(Why.RECRUITS_UNEVEN)
        return war.with_forces(*self.armies)


@dataclass(frozen=True)
class Rest(Command):
    """Rest gives back movement, never men."""

    army: str

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        army = war.army(self.army)
        object_if_in_battle(war, army, hearing)
        if army.halted and army.hurt_in == war.move:
            hearing.object(Why.REST_AFTER_LOSS)
        if army.rested_in == war.move:
            hearing.object(Why.ONE_REST)
        rests = army.rests + 1 if army.halted else 0
        return [Rested(army.id, rests, freed=rests >= war.options.rests_needed)]


@dataclass(frozen=True)
class Rested(WarDeed, tag="Rested"):
    army: str
    rests: int
    freed: bool

    def change(self, war: War) -> War:
        army = replace(war.army(self.army), rests=self.rests, rested_in=war.move)
        if self.freed:
            army = replace(army, halted=False, rests=0, marches_from=war.move + 1)
        return war.with_forces(army)


@dataclass(frozen=True)
class Reorganise(Command):
    """A split of one army, or an amalgamation of several, into the strengths given."""

    armies: tuple[str, ...]
    into: tuple[int, ...]

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        old = [war.army(army_id) for army_id in dict.fromkeys(self.armies)]
        if not old:
            raise ImpossibleError(Why.NO_ARMY)
        check_not_at_table(war, *self.armies)
        classes = war.options.army_classes
        check_sharing(sum(army.men for army in old), self.into, classes=classes)
        if len(war.forces) - len(old) + len(self.into) > max(MOST_FORCES, len(war.forces)):
            raise ImpossibleError(Why.TOO_MANY_FORCES, most=MOST_FORCES)
        if not classes and len(old) == len(self.into) == 1:
            raise ImpossibleError(Why.SPLIT_NEEDS_TWO)
        if len({army.nation for army in old}) > 1:
            hearing.object(Why.ONE_NATION, word=war.options.player_word)
        if len({army.place for army in old}) > 1:
            hearing.object(Why.AMALGAMATE_APART)
        if classes and len(old) == 1 and (len(self.into) == 1 or all(map(is_weakened, self.into))):
            hearing.object(Why.SPLIT_NEEDS_FULL_ARMY)

        first = old[0]
        largest_first = sorted(old, key=lambda army: -army.men)
        heirs = [(army.id, army.name) for army in largest_first if army.nation == first.nation]
        heirs += [
            (hearing.new_id(), name) for name in army_names(war, first.nation, len(self.into))
        ]
        hurt_in = max(army.hurt_in for army in old)
        new = tuple(
            replace(_formed(war, first, army_id, name, men), hurt_in=hurt_in)
            for (army_id, name), men in zip(heirs, sorted(self.into, reverse=True), strict=False)
        )
        return [
            Reorganised(tuple(army.id for army in old), new if classes else _heirs(war, old, new))
        ]


def _heirs(war: War, old: list[Army], new: tuple[Army, ...]) -> tuple[Army, ...]:
    """With no classes to fill, the new armies share the losses of the old, and any halt."""
    lost = sum(full_strength(war, army) - army.men for army in old)
    halted = [army.rests for army in old if army.halted]
    return tuple(
        replace(
            army, full=share and army.men + share, halted=bool(halted), rests=min(halted, default=0)
        )
        for army, share in zip(new, in_proportion(lost, [army.men for army in new]), strict=True)
    )


@dataclass(frozen=True)
class Reorganised(WarDeed, tag="Reorganised"):
    old: tuple[str, ...]
    new: tuple[Army, ...]

    def change(self, war: War) -> War:
        if sum(war.army(old).men for old in self.old) != sum(army.men for army in self.new):
            raise ImpossibleError(Why.MEN_UNEVEN)
        gone = set(self.old) - {army.id for army in self.new}
        return replace(war, armies=without(war.armies, *gone)).with_forces(*self.new)
