"""Who holds each province, and who is friends with whom."""

from dataclasses import dataclass, replace

from companion.games.flow import Command, Event, Table
from companion.games.state import Game
from companion.games.war.event import Deed, Edit, WarEvent
from companion.games.war.state import War
from companion.rules.errors import NonsenseError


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

    def decide(self, game: Game, table: Table) -> list[Event]:
        war = game.the_war
        if war.place(self.place).is_sea:
            raise NonsenseError("Nobody holds a sea.")
        same = war.holders.get(self.place, "") == self.nation
        return [] if same and self.place not in war.offers else [HolderSet(self.place, self.nation)]


@dataclass(frozen=True)
class HolderSet(Edit):
    place: str
    nation: str

    def change(self, war: War) -> War:
        holders = {p: n for p, n in {**war.holders, self.place: self.nation}.items() if n}
        offers = {place: nation for place, nation in war.offers.items() if place != self.place}
        return replace(war, holders=holders, offers=offers).check()

    def words(self, war: War) -> str:
        name = war.place(self.place).name
        old, new = (
            war.nation(nation).name if nation else "nobody"
            for nation in (war.holders.get(self.place), self.nation)
        )
        if war.holders.get(self.place, "") == self.nation:
            return f"{name} stays with {new}" if self.nation else f"{name} stays unheld"
        return f"{name} passes to {new}, from {old}"


@dataclass(frozen=True)
class SetFriends(Command):
    sides: tuple[str, str]
    friends: bool

    def decide(self, game: Game, table: Table) -> list[Event]:
        sides = min(self.sides), max(self.sides)
        if (sides in game.the_war.friendly_sides) == self.friends:
            return []
        return [FriendsSet(sides, self.friends, in_set_up=not game.the_war.chapters)]


@dataclass(frozen=True)
class FriendsSet(Deed):
    sides: tuple[str, str]
    friends: bool
    in_set_up: bool = False  # then it is no deed, and armies may still be raised for the start

    def apply(self, game: Game) -> Game:
        return WarEvent.apply(self, game) if self.in_set_up else super().apply(game)

    def change(self, war: War) -> War:
        others = tuple(pair for pair in war.friendly_sides if pair != self.sides)
        return replace(war, friendly_sides=(*others, self.sides) if self.friends else others)

    def words(self, war: War) -> str:
        return f"The {self.sides[0]} and {self.sides[1]} sides are {'friends' if self.friends else 'enemies'}"
