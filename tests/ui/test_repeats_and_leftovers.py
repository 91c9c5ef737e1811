"""What one roll leaves for the next: its again key, its hits and its choices."""

import pytest

from companion.games.battle.combat import MakeAttack
from companion.games.battle.lifecycle import EndBattle
from companion.games.battle.turns import NextPlayer
from companion.games.effects.amending import Amend
from companion.games.loose.rolls import FireVolley
from companion.games.state.battle import Attack
from companion.games.war.moves import EndMove
from companion.rules.changes import change_from
from companion.scenarios import examples
from tests.games.playing import NOW
from tests.ui.screenless import play


@pytest.mark.parametrize("hits", [0, 3])
@pytest.mark.parametrize(
    ("rule", "taps", "face", "dice", "needs"),
    [
        (("hit", "Rifles", 5), ["Rifles"], "Rifles, 20 dice on 5+", 20, 5),
        (("dice", "Rifles", 2), ["Rifles"], "Rifles, 40 dice on 6", 40, 6),
        (("dice", "Rifles", 2), ["Raise modifier"], "20 dice on 5+", 20, 5),
    ],
)
def test_again_repeats_the_very_roll_that_its_face_names(rule, taps, face, dice, needs, hits):
    async def story(player, app):
        await player.send(Amend(change_from(*rule)))
        await player.tap(*taps, "Real dice", "20 stands", f"{hits} of them")
        await player.reload()
        await player.tap("Raise modifier", f"20 stands again, {face}", "1 of them")
        throw = player.app.game.latest("fight").roll.throw
        assert (throw.dice, throw.needs, throw.successes) == (dice, needs, 1)

    play(examples.example_war, "/dice/fight", story)


def test_again_names_whose_rules_it_uses_and_ends_with_the_turn():
    async def story(player, app):
        red = app.game.battle.players[0].target
        await player.send(Amend(change_from("bonus", "hits", 1), red))
        await player.send(FireVolley(2, by=red), 6, 6)
        await player.send(NextPlayer(NOW))
        assert "2 stands again, Red: 2 dice on 5+" in await player.words()
        await player.send(NextPlayer(NOW))
        assert "again" not in await player.words()

    play(examples.example_battle, "/dice/fight", story)


@pytest.mark.parametrize(
    ("example", "commands", "waits"),
    [
        (examples.example_battle, [NextPlayer(NOW)], True),
        (examples.example_battle, [NextPlayer(NOW)] * 2, False),
        (examples.example_battle, [EndBattle(NOW, "Red")], False),
        (examples.example_war, [EndMove(NOW)], False),
    ],
)
def test_an_ungraded_volley_lasts_only_for_its_turn(example, commands, waits):
    async def story(player, app):
        await player.send(FireVolley(2), 6, 6)
        for command in commands:
            await player.send(command)
        assert ("Grade the saves for 2 hits" in await player.words()) == waits
        assert ("2 hits on the Dice tab" in app.table.journal.last.text) != waits
        await player.tap("Undo")
        assert "Grade the saves for 2 hits" in await player.words()

    play(example, "/dice/fight", story)


@pytest.mark.parametrize("route", ["/dice", "/dice/fight", "/dice/save", "/judge", "/judge/umpire"])
@pytest.mark.parametrize(
    ("example", "onward"),
    [(examples.example_battle, NextPlayer(NOW)), (examples.example_war, EndMove(NOW))],
)
def test_an_unrolled_modifier_outlasts_a_restart_but_not_the_go(route, example, onward):
    async def story(player, app):
        await player.tap("Raise modifier")
        await player.reload()
        assert (await player.counters())["Modifier"] == 1
        await player.go("/range")
        await player.send(onward)
        await player.reload()
        await player.go(route)
        assert (await player.counters())["Modifier"] == 0

    play(example, route, story)


def test_an_arguments_typed_words_outlast_the_go():
    async def story(player, app):
        await player.tap("In your own words")
        await player.type("Action", "We dig")
        await player.send(NextPlayer(NOW))
        assert await player.value("Action") == "We dig"

    play(examples.example_battle, "/judge", story)


def test_the_same_attack_again_keeps_its_modifier_and_says_so():
    async def story(player, app):
        battle = app.game.battle
        red, _, _, blue, *_ = map(battle.target_of, battle.units)
        await player.send(MakeAttack(NOW, Attack(red, blue, 2), 2), 1, 1)
        await player.tap("Same attack again, Red Infantry at Blue Infantry: Rifles, 2 dice on 4+")
        roll = app.game.battle_result.roll
        assert (roll.by, roll.defender, roll.throw.dice, roll.throw.needs) == (red, blue, 2, 4)

    play(examples.example_battle, "/battle", story)
