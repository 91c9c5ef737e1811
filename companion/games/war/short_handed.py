"""Playing short-handed: which nations the app plays, and whether there is an umpire."""

from dataclasses import dataclass, replace

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.state.forces import Nation
from companion.games.state.game import Game
from companion.games.state.war import Clash, War
from companion.games.war.base import WarEvent


def playable(war: War) -> tuple[Nation, ...]:
    """Those that the app can play: at war, and with an army or a navy."""
    armed = {force.nation for force in war.forces}
    return tuple(nation for nation in war.at_war if nation.id in armed)


def yet_to_play(war: War) -> tuple[Nation, ...]:
    """The app's nations that have not had their go this move, in picking order."""
    due = () if war.over else set(war.app_plays) - set(war.app_played)
    return tuple(nation for nation in playable(war) if nation.id in due)


def is_the_apps(war: War, clash: Clash) -> bool:
    """No player has an army in it, and nobody has taken it to the table."""
    return not clash.battle and all(war.army(a).nation in war.app_plays for a in clash.armies)


def beaten_of_the_app(war: War) -> tuple[str, ...]:
    """Its armies that are offered a retreat, and are free to answer."""
    return tuple(
        army.id
        for army in war.armies
        if army.id in war.beaten and army.nation in war.app_plays and not war.is_in_battle(army.id)
    )


@dataclass(frozen=True)
class HandToApp(Command):
    """The app plays these nations, or with `to_app` false gives them back."""

    nations: tuple[str, ...]
    to_app: bool = True

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        named = dict.fromkeys(war.nation(nation).id for nation in self.nations)
        changed = tuple(nation for nation in named if (nation in war.app_plays) != self.to_app)
        return [HandedToApp(changed, self.to_app)] if changed else []


@dataclass(frozen=True)
class HandedToApp(WarEvent, tag="HandedToApp"):
    nations: tuple[str, ...]
    to_app: bool

    def change(self, war: War) -> War:
        named = tuple(war.nation(nation).id for nation in self.nations)
        others = tuple(nation for nation in war.app_plays if nation not in named)
        return replace(war, app_plays=(*others, *named) if self.to_app else others)


@dataclass(frozen=True)
class SetUmpire(Command):
    umpired: bool

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        return [] if game.the_war.umpired == self.umpired else [UmpireSet(self.umpired)]


@dataclass(frozen=True)
class UmpireSet(WarEvent, tag="UmpireSet"):
    umpired: bool

    def change(self, war: War) -> War:
        return replace(war, umpired=self.umpired)


@dataclass(frozen=True)
class AppPlayed(WarEvent, tag="AppPlayed"):
    """These nations have their go. What they do follows, as any player's would."""

    nations: tuple[str, ...]

    def change(self, war: War) -> War:
        played = (war.nation(nation).id for nation in self.nations)
        return replace(war, app_played=(*war.app_played, *played))
