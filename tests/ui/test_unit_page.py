"""A unit in a battle: its line, its page, and the forms that edit it."""

import re

import pytest

from companion.games.battle.combat import SaveHits
from companion.games.battle.roster import SetOptions, SetUnit
from companion.games.effects.amending import Amend, Repeal
from companion.games.state.battle import BattleOptions, MoraleToTest
from companion.rules.changes import Bonus, InWords, Movement, NewTroop, Range, Tag
from companion.ui.kit.symbols import Symbol
from tests.example_routes import RED, RED_FOOT
from tests.examples import example_battle
from tests.games.playing import NOW
from tests.ui.screenless import controls, drawn, name_of, play

BLUE_FOOT = "example-5"


async def settle(player):
    await player.send(SaveHits(NOW, player.app.game.battle.pending.hits, ""))
    assert player.app.game.battle.pending is None


async def line_of(player, unit):
    return next(
        line for line in (await player.words()).split("\n") if re.match(rf"{unit}, \d", line)
    )


def red(app):
    return app.game.battle.player(RED).target


def tags(app, unit=RED_FOOT):
    return app.game.rules(app.game.battle.target_of(app.game.battle.unit(unit))).tags


def test_mending_losses_starts_from_the_losses_as_they_are():
    async def story(player, app):
        await settle(player)
        before = app.game.battle.unit(BLUE_FOOT)
        await player.tap("Mend losses")
        assert "Preview: Nothing would change" in await player.words()
        assert await player.value("Destroyed") == str(before.destroyed)
        await player.tap("Lower destroyed", "Raise fled", "Save")
        after = app.game.battle.unit(BLUE_FOOT)
        assert (after.destroyed, after.fled, after.living) == (
            before.destroyed - 1,
            1,
            before.living,
        )

    play(example_battle, f"/battle/edit/{BLUE_FOOT}", story)


@pytest.mark.parametrize(
    ("change", "words", "shown_on"),
    [
        (Range("Rifles", 30), "Rifles 30 inches", ["Infantry"]),
        (Movement("Artillery", 2), "Artillery movement 2D6", ["Artillery"]),
        (NewTroop("Camels", 2), "Camels", []),
        (Bonus("arguments", 1), "+1 to arguments", []),
    ],
)
def test_a_players_effect_is_shown_only_on_the_units_that_it_bites(change, words, shown_on):
    async def story(player, app):
        await player.send(Amend(change, red(app)))
        await player.send(Amend(Bonus("hits", 1), red(app)))
        lines = {
            u.name: await line_of(player, f"Red {u.name}") for u in app.game.battle.units_of(RED)
        }
        assert [name for name, line in lines.items() if words in line] == shown_on
        assert all("+1 to hits" in line for line in lines.values())

    play(example_battle, "/battle", story)


@pytest.mark.parametrize(
    ("route", "before"),
    [
        ("/battle", "Red Infantry, 20"),
        ("/battle", "Hit by Red Infantry"),
        (f"/battle/unit/{BLUE_FOOT}", "Attack Red Infantry"),
        (f"/battle/player/{RED}", "Infantry, "),
    ],
)
def test_an_effect_on_a_unit_is_in_the_players_own_measure(route, before):
    async def story(player, app):
        await player.send(Amend(Range("Rifles", 50), red(app)))
        await player.run(lambda: app.set(unit="cm"))
        lines = [line for line in (await player.words()).split("\n") if line.startswith(before)]
        assert "127\xa0cm" in lines[0]

    play(example_battle, route, story)


def test_a_long_rule_in_words_shows_that_its_tag_is_cut_short():
    async def story(player, app):
        await player.send(Amend(InWords("May ford the river " * 4), red(app)))
        assert (await line_of(player, "Red Cavalry")).endswith("…")

    play(example_battle, "/battle", story)


def test_only_a_unit_that_is_ticked_off_shows_a_tick():
    async def story(player, app):
        await settle(player)
        await player.send(SetOptions(NOW, BattleOptions(tick_off=True)))
        await player.tap("Tick off Cavalry")
        marks = (
            c for c in controls(await drawn(player.session)) if name_of(c).startswith("Tick off")
        )
        ticked = {name_of(c) for c in marks if getattr(c, "value", "") == Symbol.TICK}
        assert ticked == {"Tick off Cavalry, selected"}

    play(example_battle, "/battle", story)


@pytest.mark.parametrize("key", ["Move each unit", "Move by type"])
def test_a_repealed_troop_type_holds_back_only_its_own_unit_and_names_it(key):
    async def story(player, app):
        await settle(player)
        await player.send(Amend(NewTroop("Camels", 2)))
        await player.send(SetUnit(NOW, RED, "Scouts", "Camels", "Bows", 3))
        await player.send(Repeal(app.game.effects[-1].id))
        await player.tap(key)
        assert [unit.name for unit in app.game.battle.yet_to_move(RED)] == ["Scouts"]
        assert "Camels: not in the rules" in await line_of(player, "Red Scouts")
        assert "No move for Red Scouts" in await player.words()
        await player.tap(key)
        assert "Red Scouts cannot act: the rules no longer have Camels" in await player.words()

    play(example_battle, "/battle", story)


def test_a_unit_rolls_its_move_stand_by_stand():
    async def story(player, app):
        await settle(player)
        await player.tap("Red Cavalry", "Stand by stand")
        moves = app.game.battle_result.roll.moves
        assert [move.formula for move in moves] == ["1D6+1"] * 6
        each = ", ".join(str(move.inches) for move in moves)
        assert f"1D6+1 a stand. In order: {each} inches" in await player.words()
        longest = max(move.inches for move in moves)
        assert f"Move by stand, up to {longest} inches" in await line_of(player, "Red Cavalry")
        await player.tap("Red Cavalry")
        assert f"Its stands may move {each} inches" in await player.words()
        assert "Stand by stand" not in await player.words()

    play(example_battle, "/battle", story)


def test_a_morale_test_is_one_key_on_the_units_page_and_leads_to_its_grading():
    async def story(player, app):
        await player.tap("Test morale")
        assert app.nav.route == "/battle"
        assert isinstance(app.game.battle.pending, MoraleToTest)
        assert app.game.battle.pending.by.unit == BLUE_FOOT

    play(example_battle, f"/battle/unit/{BLUE_FOOT}", story)


def test_a_tag_is_switched_on_and_off_on_the_units_page():
    async def story(player, app):
        await player.send(Amend(Tag("Leaderless"), red(app)))
        await player.send(
            Amend(Tag("In square"), app.game.battle.target_of(app.game.battle.unit(RED_FOOT)))
        )
        await player.tap("Tag: Hidden", "Tag: Shaken")
        assert tags(app) == ("Leaderless", "In square", "Hidden", "Shaken")
        await player.tap("Tag: Hidden, selected", "Tag: In square, selected")
        assert tags(app) == ("Leaderless", "Shaken")
        assert tags(app, BLUE_FOOT) == ("Entrenched",)
        assert "Tag: Leaderless" not in await player.words()

    play(example_battle, f"/battle/unit/{RED_FOOT}", story)


def test_detached_stands_keep_their_tags_and_get_no_second_volley():
    async def story(player, app):
        await player.send(
            Amend(Tag("Hidden"), app.game.battle.target_of(app.game.battle.unit(RED_FOOT)))
        )
        await player.tap("Save")
        battle = app.game.battle
        rest, part = battle.unit(RED_FOOT), battle.units[-1]
        assert (tags(app), tags(app, part.id)) == (("Hidden",), ("Hidden",))
        assert battle.yet_to_fire(rest) + battle.yet_to_fire(part) == 20 - 12

    play(example_battle, f"/battle/detach/{RED_FOOT}", story)
