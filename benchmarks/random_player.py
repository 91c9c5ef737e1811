"""A player of random lawful orders, and whole seeded wars between it and the app."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import count
from random import Random

from companion.games.core.flow import Command, Hearing, fold
from companion.games.core.opening import begin, open_game
from companion.games.state.forces import Army, Force
from companion.games.state.game import Game
from companion.games.state.ids import put
from companion.games.state.orders import WrittenOrder
from companion.games.state.war import War
from companion.games.war.clashes import KINDS, SettleClash, table_losses
from companion.games.war.establishment import split_as_usual
from companion.games.war.marching import (
    NORMAL,
    Retreat,
    hindrances,
    is_neutral,
    landing_places,
    reach,
)
from companion.games.war.moves import EndMove
from companion.games.war.proposals import proposals_made
from companion.games.war.quick_battles import SettleQuickly, StandFast
from companion.games.war.short_handed import HandToApp, SetUmpire
from companion.opponent.commands import PlayOthers, SettleForOthers, judged_by_the_dice
from companion.opponent.player import proposals_allowed
from companion.rules.dice import ScriptedDice


def lawful_orders(war: War, force: Force) -> Iterator[WrittenOrder]:
    nation, name = force.nation, force.id
    for place, pace in reach(war, force).items():
        yield WrittenOrder(nation, "march" if pace == NORMAL else "forced march", name, place)
    if not isinstance(force, Army):
        return
    for place in () if hindrances(war, force) else landing_places(war, force):
        if not is_neutral(war, place):
            yield WrittenOrder(nation, "land", name, place)
    if force.rested_in != war.move and not (force.halted and force.hurt_in == war.move):
        yield WrittenOrder(nation, "rest", name)
    if split_as_usual(war, force.men)[1:]:
        yield WrittenOrder(nation, "split", name)
    for other in war.armies_in(force.place):
        if other.nation == nation and other != force:
            yield WrittenOrder(nation, "amalgamate", name, others=(other.id,))
        elif war.are_enemies(nation, other.nation) and not force.halted:
            side = war.nation(other.nation).side
            foes = tuple(
                a.id for a in war.armies_in(force.place) if war.nation(a.nation).side == side
            )
            if other.id == foes[0]:
                yield from (
                    WrittenOrder(nation, "fight", name, others=foes, battle=k) for k in KINDS
                )


class SeededWar:
    """With no umpire, and never Allow anyway. The nations that the app does not play are random."""

    def __init__(self, war: War, seed: int, app_plays: Collection[str]) -> None:
        war = replace(war, places=put(war.places), nations=put(war.nations))  # indexed, for speed
        opening = open_game(war.scenario or "A war", "war", war)
        self.game = begin(opening, HandToApp(tuple(app_plays)), SetUmpire(False))[-1].game
        self.luck, dice = Random(f"choices {seed}"), Random(f"dice {seed}")
        ids = (f"id{n}" for n in count())
        faces = ScriptedDice(dice.randint(1, 6) for _ in count())
        self.hearing = Hearing(faces, new_id=lambda: next(ids))

    @property
    def war(self) -> War:
        return self.game.the_war

    def do(self, command: Command) -> None:
        self.game = fold(self.game, command.decide(self.game, self.hearing))
        self.hearing.stop_at_objections()

    def to_the_end(self) -> Game:
        while not self.war.over:
            for nation in self.war.at_war:
                if nation.id in self.war.app_plays:
                    self.do(PlayOthers(self.war.move, self.luck.getrandbits(48), nation.id))
                    self.settle()
                else:
                    self.play_at_random(nation.id)
            self.do(EndMove(self.war.move))
        return self.game

    def play_at_random(self, nation: str) -> None:
        while proposals_made(self.war, nation) < proposals_allowed(self.war, nation):
            forces = self.war.forces_of(nation)
            open_to = (
                list(lawful_orders(self.war, f)) for f in self.luck.sample(forces, len(forces))
            )
            if not (orders := next(filter(None, open_to), None)):
                return
            self.do(judged_by_the_dice(self.war, self.luck.choice(orders)))
            self.settle()

    def settle(self) -> None:
        while self.war.clashes:
            self.do(SettleQuickly(self.war.clashes[0].id))
            clash = self.war.clashes[0]
            self.do(SettleClash(clash.id, table_losses(self.game, clash)))
        if self.war.beaten:
            self.do(SettleForOthers(self.war.move))
        for army in [army for army in self.war.armies if army.id in self.war.beaten]:
            borders = self.war.place(army.place).borders
            place = self.luck.choice(["", *(p for p in borders if not is_neutral(self.war, p))])
            self.do(Retreat(army.id, place) if place else StandFast(army.id))
