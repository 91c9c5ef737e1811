"""The example battle, a step further on."""

from companion.games.battle.combat import MakeAttack
from companion.games.core.flow import Hearing, play
from companion.games.state.battle import Attack
from companion.rules.dice import ScriptedDice
from companion.scenarios import examples


def example_battle(name="Example battle"):
    """Red has hit Blue's trench three times, and the saves are waiting."""
    outcomes = examples.example_battle(name)
    battle = outcomes[-1].game.battle
    red, _, _, blue, *_ = map(battle.target_of, battle.units)
    attack = MakeAttack(battle.go, Attack(red, blue, 12))
    return [*outcomes, play(outcomes[-1].game, attack, Hearing(ScriptedDice(examples.FACES)))]
