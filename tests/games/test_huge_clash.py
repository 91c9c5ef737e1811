"""A quick battle rolls only so many dice."""

from dataclasses import replace

import pytest

from companion.games.core.flow import Hearing, play
from companion.games.core.opening import begin, open_game
from companion.games.state.war import Clash
from companion.games.war.quick_battles import SettleQuickly
from companion.rules.errors import NonsenseError
from companion.scenarios.built_in import scenarios
from companion.words.refusals import explained


def settled(armies_of_200_stands):
    war = scenarios()["First Balkan War"]
    ours = replace(war.army("Bulgaria-2"), men=100_000)
    theirs = next(army for army in war.armies if war.are_enemies(army.nation, ours.nation))
    armies = (*(replace(ours, id=f"ours-{n}") for n in range(armies_of_200_stands)), theirs)
    clash = Clash("clash", "Skirmish", ours.place, tuple(army.id for army in armies))
    options = replace(war.options, men_per_stand=500)
    war = replace(war, armies=armies, clashes=(clash,), options=options)
    return play(begin(open_game("Huge", "war", war))[-1].game, SettleQuickly("clash"), Hearing())


def test_ten_thousand_dice_are_rolled_and_more_are_refused_with_the_limit():
    assert settled(50).game.the_war.clashes[0].rolled.volleys[0].fire.dice == 10_000
    with pytest.raises(NonsenseError) as refusal:
        settled(51)
    assert "10,000" in explained(refusal.value)
