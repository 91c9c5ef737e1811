"""The app's part of a move, as commands. Each is one step to undo, made of ordinary commands."""

import secrets
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing, fold
from companion.games.state.game import Game
from companion.games.state.orders import WrittenOrder
from companion.games.state.war import War
from companion.games.war.base import MoveCommand
from companion.games.war.cards import EndPicking, PickCard, allowance, cards_in_use
from companion.games.war.clashes import SettleClash, find_clash, table_losses
from companion.games.war.marching import Retreat
from companion.games.war.orders import MOST_ORDERS, QueueOrders, command_for, overtaken
from companion.games.war.proposals import Propose, by_the_dice
from companion.games.war.quick_battles import SettleQuickly, StandFast
from companion.games.war.secrecy import seen_by
from companion.games.war.short_handed import AppPlayed, beaten_of_the_app, is_the_apps, yet_to_play
from companion.opponent.player import card_picks, next_order, retreat_of
from companion.rules.errors import NonsenseError
from companion.words.war import summary_of


def new_seed() -> int:
    return secrets.randbits(48)


def view_of(nation: str, game: Game) -> Game:
    """What its seat could see, less the moves between the start and this one, which it never reads."""
    war = game.the_war
    return seen_by(nation, Game(war=replace(war, chapters=war.chapters[:1])))


def judged_by_the_dice(war: War, order: WrittenOrder) -> Propose:
    """A fight is between the armies that it names, and no others."""
    command = command_for(war, order, order.others)
    summary, finding = summary_of(war, order), by_the_dice(command)
    return Propose(
        war.move, order.nation, summary, command, finding, order.cards, order.force, order.words
    )


class _Steps:
    """Commands decided one after another, each in the game that the last one left."""

    def __init__(self, game: Game, hearing: Hearing, seed: int = 0) -> None:
        self.game, self.hearing, self.luck = game, hearing, Random(seed)
        self.events: list[Event] = []

    @property
    def war(self) -> War:
        return self.game.the_war

    def add(self, events: list[Event]) -> None:
        self.events += events
        self.game = fold(self.game, events)

    def do(self, command: Command) -> None:
        self.add(list(command.decide(self.game, self.hearing)))

    def settle(self) -> None:
        for clash in [clash for clash in self.war.clashes if is_the_apps(self.war, clash)]:
            with suppress(NonsenseError):  # one too great for the dice is left to the players
                if not clash.rolled:
                    self.do(SettleQuickly(clash.id))
                losses = table_losses(self.game, find_clash(self.war, clash.id))
                self.do(SettleClash(clash.id, losses))
        for army in beaten_of_the_app(self.war):
            place = retreat_of(view_of(self.war.army(army).nation, self.game), army)
            self.do(Retreat(army, place) if place else StandFast(army))
        self.add(overtaken(self.game))

    def pick(self, nation: str) -> None:
        if not (self.war.hands.get(nation) or nation in self.war.done_picking):
            for card in card_picks(view_of(nation, self.game), nation, self.luck):
                self.do(PickCard(self.war.move, nation, card))
            self.do(EndPicking(self.war.move, nation))

    def propose(self, nation: str) -> None:
        while order := next_order(view_of(nation, self.game), nation, self.luck):
            if not self.war.umpired:
                self.do(judged_by_the_dice(self.war, order))
                self.settle()
                continue
            queued = len(self.war.orders)
            if queued < MOST_ORDERS:
                self.do(QueueOrders(self.war.move, (order,)))
            if len(self.war.orders) == queued:
                return


@dataclass(frozen=True)
class PlayOthers(MoveCommand):
    """Each of the app's nations that has not had its go makes its proposals, in picking order."""

    seed: int  # so that it chooses alike when it is run again for each real die
    only: str = ""  # one nation, where players are to have their go between the app's

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        steps = _Steps(game, hearing, self.seed)
        steps.settle()
        if nations := tuple(n.id for n in yet_to_play(steps.war) if self.only in ("", n.id)):
            steps.add([AppPlayed(nations)])
        for nation in nations if cards_in_use(steps.war) else ():
            steps.pick(nation)
        for nation in nations:
            steps.propose(nation)
        return steps.events


@dataclass(frozen=True)
class PickForOthers(MoveCommand):
    """The app's nations pick their cards, as far as the first player who has yet to."""

    seed: int

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        steps, war = _Steps(game, hearing, self.seed), game.the_war
        done = {*war.app_plays, *war.done_picking, *war.acted}
        for nation in war.at_war if war.cards else ():
            if nation in yet_to_play(war):
                steps.pick(nation.id)
            elif allowance(war, nation.id) and not (nation.id in done or war.hands.get(nation.id)):
                break
        return steps.events


@dataclass(frozen=True)
class SettleForOthers(MoveCommand):
    """Clashes among the app's nations are settled quickly, and its beaten armies retreat."""

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        steps = _Steps(game, hearing)
        steps.settle()
        return steps.events
