"""Who holds each province, and who is friends with whom."""

from dataclasses import dataclass, replace

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.game import Game
from companion.games.state.war import War
from companion.games.war.base import WarDeed, WarEdit, WarEvent


def captures(war: War) -> dict[str, str]:
    """Enemy or unheld provinces that one side alone occupies, each with its strongest nation."""
    found = {}
    for place in dict.fromkeys(army.place for army in war.armies):
        armies, holder = war.armies_in(place), war.holders.get(place)
        if not war.is_contested(place) and all(
            war.are_enemies(a.nation, holder) if holder else war.nation(a.nation).side
            for a in armies
        ):
            men = {
                army.nation: sum(a.men for a in armies if a.nation == army.nation)
                for army in armies
            }
            found[place] = max(men, key=men.__getitem__)
    return found


@dataclass(frozen=True)
class SetHolder(Command):
    """Naming the present holder turns down the offer of a capture."""

    place: str
    nation: str

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        if war.place(self.place).is_sea:
            raise ImpossibleError(Why.SEA_UNHELD)
        same = war.holders.get(self.place, "") == self.nation
        return [] if same and self.place not in war.offers else [HolderSet(self.place, self.nation)]


@dataclass(frozen=True)
class HolderSet(WarEdit, tag="HolderSet"):
    place: str
    nation: str

    def change(self, war: War) -> War:
        holders = {p: n for p, n in {**war.holders, self.place: self.nation}.items() if n}
        offers = {place: nation for place, nation in war.offers.items() if place != self.place}
        return replace(war, holders=holders, offers=offers).check()


@dataclass(frozen=True)
class SetFriends(Command):
    sides: tuple[str, str]
    friends: bool

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        sides = min(self.sides), max(self.sides)
        if (sides in game.the_war.friendly_sides) == self.friends:
            return []
        return [FriendsSet(sides, self.friends, in_set_up=not game.the_war.chapters)]


@dataclass(frozen=True)
class FriendsSet(WarDeed, tag="FriendsSet"):
    sides: tuple[str, str]
    friends: bool
    in_set_up: bool = False  # then it is no deed, and armies may still be raised for the start

    def apply(self, game: Game) -> Game:
        return WarEvent.apply(self, game) if self.in_set_up else super().apply(game)

    def change(self, war: War) -> War:
        others = tuple(pair for pair in war.friendly_sides if pair != self.sides)
        return replace(war, friendly_sides=(*others, self.sides) if self.friends else others)
