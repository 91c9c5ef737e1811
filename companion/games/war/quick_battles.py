"""Settling a clash by dice alone, and the retreat that is then offered."""

import math
from dataclasses import dataclass, replace

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.loose.rolls import volley_dice
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.game import Game
from companion.games.state.ids import put
from companion.games.state.war import Clash, QuickBattle, War
from companion.games.war.base import WarDeed
from companion.games.war.clashes import check_scale, check_unfought, defenders, find_clash
from companion.games.war.establishment import (
    men_a_stand,
)
from companion.rules.armies import in_proportion
from companion.rules.errors import check_whole
from companion.rules.quick_battle import ROUNDS, Terms, beaten_camp, fight_quickly

USUAL_GRADES = ("Average", "Average")
MOST_AT_ONCE = 10_000  # dice in one volley, every one of which is stored and drawn


def camps_of(war: War, clash: Clash) -> tuple[tuple[str, ...], tuple[str, ...]]:
    armies = [war.army(army) for army in clash.armies]
    enemies = defenders(war, armies)
    if not enemies or any(war.are_enemies(enemies[0].nation, army.nation) for army in enemies):
        raise ImpossibleError(Why.NEEDS_TWO_CAMPS)
    return tuple(a.id for a in armies if a not in enemies), tuple(a.id for a in enemies)


def terms_of(game: Game, clash: Clash, grades: tuple[str, str] = USUAL_GRADES) -> Terms:
    """They fight as rifle infantry, under the rules that are in force for everyone."""
    war, rules = game.the_war, game.rules()
    check_scale(war, clash)
    scale = men_a_stand(war, clash.armies)
    first, second = (
        sum(math.ceil(war.army(army).men / scale) for army in camp) for camp in camps_of(war, clash)
    )
    saves = rules.grade_needs(grades[0], "saves"), rules.grade_needs(grades[1], "saves")
    kind = clash.kind if clash.kind in ROUNDS else "Open Battle"
    return Terms(
        kind, (first, second), volley_dice(rules, 1, "Rifles"), rules.hit_needs("Rifles"), saves
    )


@dataclass(frozen=True)
class SettleQuickly(Command):
    clash: str
    grades: tuple[str, str] = USUAL_GRADES

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        clash = find_clash(war, self.clash)
        check_unfought(clash)
        terms, camps, losses = (
            terms_of(game, clash, self.grades),
            camps_of(war, clash),
            dict[str, int](),
        )
        dice = max(terms.stands) * terms.dice_per_stand
        check_whole("The number of dice in a quick battle's volley", dice, 0, MOST_AT_ONCE)
        volleys, lost = fight_quickly(terms, hearing.dice)
        for camp, stands in zip(camps, lost, strict=True):
            men = [war.army(army).men for army in camp]
            shares = in_proportion(min(sum(men), stands * men_a_stand(war, clash.armies)), men)
            losses |= dict(zip(camp, shares, strict=True))
        return [
            ClashRolled(
                clash.id, QuickBattle(volleys, camps, losses, beaten_camp(terms.stands, lost))
            )
        ]


@dataclass(frozen=True)
class ClashRolled(WarDeed, tag="ClashRolled"):
    clash: str
    battle: QuickBattle

    def apply(self, game: Game) -> Game:
        throws = (
            throw
            for v in self.battle.volleys
            for throw in (v.fire, v.saves)
            if throw and not throw.real
        )
        return super().apply(game).counting(("", face) for throw in throws for face in throw.faces)

    def change(self, war: War) -> War:
        return replace(
            war, clashes=put(war.clashes, replace(find_clash(war, self.clash), rolled=self.battle))
        )


@dataclass(frozen=True)
class StandFast(Command):
    """Turns down the retreat that a beaten army is offered."""

    army: str

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        return [StoodFast(self.army)] if war.army(self.army).id in war.beaten else []


@dataclass(frozen=True)
class StoodFast(WarDeed, tag="StoodFast"):
    army: str

    def change(self, war: War) -> War:
        return replace(war, beaten=tuple(army for army in war.beaten if army != self.army))
