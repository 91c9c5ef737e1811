"""A tap does what the screen shows now, and choices end with the roll that they were made for."""

import pytest

from companion.games.battle.roster import SetPlayer
from companion.games.effects.amending import Amend
from companion.games.loose.rolls import FireVolley
from companion.games.war.moves import EndMove
from companion.games.war.strength import LoseMen
from companion.rules.changes import change_from
from companion.scenarios.examples import example_war
from tests.examples import example_battle
from tests.games.playing import NOW
from tests.ui.screenless import play


@pytest.mark.parametrize(
    "change",
    [("To Gallipoli", "Constantinople"), ("Build it from cards",), ("Raise modifier",)],
)
def test_allow_anyway_lapses_when_its_form_changes(change):
    async def story(player, app):
        await player.tap("Somewhere else", "Gallipoli", "Viable")
        assert "Allow anyway" in await player.words()
        allow = app.notices.current.action
        await player.tap(*change)
        assert "Allow anyway" not in await player.words()
        await app.taps.tap(allow)  # a tap that was already on its way
        assert app.game.war.army("Bulgaria-3").place == "sofia"

    play(example_war, "/campaign/march/Bulgaria-3", story)


def test_allow_anyway_waives_no_rule_that_was_not_shown():
    async def story(player, app):
        await player.tap("Somewhere else", "Gallipoli", "Viable")
        await player.send(LoseMen("Bulgaria-3", 1))
        assert "Allow anyway" not in await player.words()

    play(example_war, "/campaign/march/Bulgaria-3", story)


def test_an_undone_volley_takes_the_choices_for_its_saves_with_it():
    async def story(player, app):
        await player.tap("Raise modifier", "Lower hits to grade", "Undo")
        await app.set(real_dice=True)
        await player.tap("Red Infantry", "Attack Blue Infantry", "5 of them")
        assert await player.counters() == {"Hits to grade": 5, "Modifier": 0}

    play(example_battle, "/battle", story)


def test_an_undone_argument_takes_its_words_with_it():
    async def story(player, app):
        await player.tap("Blue argues", "Weigh it", "In your own words")
        await player.type("Action", "We dig")
        await player.tap("Undo", "Blue argues", "Stupid")
        assert app.game.battle.arguments[-1].reasoning.parts == []

    play(example_battle, "/battle", story)


def test_undoing_a_grade_gives_the_words_back_to_that_argument_only():
    async def story(player, app):
        await player.tap("Blue argues", "Weigh it", "In your own words")
        await player.type("Action", "We dig")
        await player.type("Reason 1", "Spades")
        await player.tap("Stupid", "Undo", "Red argues", "Stupid", "Stupid")
        red, blue = player.app.game.battle.arguments[-2:]
        assert (red.reasoning.parts, blue.reasoning.parts) == ([], ["We dig", "Spades"])

    play(example_battle, "/battle", story)


@pytest.mark.parametrize(("between", "kept"), [((), True), (("Dice", "Infantry", "Judge"), False)])
def test_a_loose_arguments_words_come_back_until_play_goes_on(between, kept):
    async def story(player, app):
        await player.tap("In your own words")
        await player.type("Action", "We dig")
        await player.tap("Weak", "Undo", *between, "Strong")
        assert ("We dig" in app.table.journal.last.text) == kept

    play(example_war, "/judge", story)


def test_cards_laid_for_an_order_do_not_come_back_in_the_next_move():
    async def story(player, app):
        await player.tap("Build it from cards", "Lay Rally")
        await player.send(EndMove(NOW))
        assert "Rally" not in await player.words()

    play(example_war, "/campaign/rest/Turkey-2", story)


@pytest.mark.parametrize("graded", [True, False])
def test_the_save_wizard_starts_afresh_for_the_next_volley(graded):
    async def story(player, app):
        await player.send(FireVolley(2), 6, 6)
        await player.tap("Helps: Cover", "Raise modifier", *["Strong"] * graded)
        await player.send(FireVolley(2), 6, 6)
        assert "suggests Average" in await player.words()
        assert await player.counters() == {"Modifier": 0}

    play(example_war, "/dice/save", story)


def test_the_weapon_and_the_number_of_units_are_for_one_roll():
    async def story(player, app):
        await player.send(Amend(change_from("dice", "Rifles", 3)))
        await player.tap("Rifles", "4 stands")
        assert "Rifles, 12 dice" in app.table.journal.last.text
        await player.tap(*["Another volley"] * bool(app.game.volley.hits), "5 stands")
        assert "(5 dice" in app.table.journal.last.text
        await player.tap("Move", "Raise units", "Cavalry")
        assert (await player.counters())["Units"] == 1

    play(example_war, "/dice/fight", story)


def test_how_many_real_dice_is_asked_afresh():
    async def story(player, app):
        await player.tap("Real dice", "40 stands")
        await player.type("How many", "33")
        await player.tap("Use that number", "40 stands")
        assert await player.value("How many") == "21"

    play(example_war, "/dice/fight", story)


def test_the_judge_stays_for_the_whole_volley():
    async def story(player, app):
        await player.send(SetPlayer(NOW, "Green", "Green"))
        await player.tap("Graded by: Green", "Lower hits to grade", "Strong")
        assert "Judged by Green." in await player.words()

    play(example_battle, "/battle", story)


def test_an_open_wizard_does_not_hide_the_argument_that_interrupted_it():
    async def story(player, app):
        await player.tap("Weigh it", "Blue argues", "Stupid")
        assert "Argument fails for Blue" in (await player.words()).split("Judged by")[0]

    play(example_battle, "/battle", story)


def test_drafts_outlast_a_reload_until_they_are_sent():
    async def story(player, app):
        await player.type("Aims", "Reach the sea")
        await player.reload()
        assert await player.value("Aims") == "Reach the sea"
        await player.tap("Save", "Undo")
        await player.reload()
        await player.go("/campaign/nation/Serbia")
        assert await player.value("Aims") == app.game.war.nation("Serbia").aims

    play(example_war, "/campaign/nation/Serbia", story)


def test_a_kept_correction_still_lapses_if_the_game_changes_that_value():
    async def story(player, app):
        await player.type("Men", "45000")
        await player.go("/dice")
        await player.reload()
        await player.send(LoseMen("Turkey-4", 20_000))
        await player.go("/campaign/correct/Turkey-4")
        assert await player.value("Men") == "30,000"

    play(example_war, "/campaign/correct/Turkey-4", story)


@pytest.mark.parametrize("junk", ["junk", '{"format":1,"rows":{"1":{"x":[1],"y":{"values":3}}}}'])
def test_damaged_drafts_are_let_go(junk):
    async def story(player, app):
        await app.home.library.shelf.write({"app/drafts": junk}, {})
        await player.reload()
        await player.type("Distance", "7")
        await player.reload()
        assert await player.value("Distance") == "7"

    play(example_war, "/range", story)
