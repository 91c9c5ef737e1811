"""A player leaves something half done, the game moves on, and they come back."""

import pytest

from companion.games.battle.movement import MoveUnit
from companion.games.battle.roster import SetPlayer
from companion.games.core.flow import Hearing
from companion.games.effects.amending import Amend
from companion.games.war.strength import LoseMen
from companion.rules.changes import change_from
from companion.scenarios.examples import example_war
from companion.store.exchange.backup import write_backup
from companion.table.backups import gather
from companion.words.effects import change_words
from tests.examples import example_battle
from tests.ui.screenless import play


def test_a_number_left_in_correct_does_not_bring_back_men_lost_since():
    async def story(player, app):
        await player.type("Men", "45000")
        await player.type("Name", "Vardar Army")
        await app.taps.run(lambda: app.sender.send(LoseMen("Turkey-4", 20_000)))
        await player.tap("Save")
        army = app.game.war.army("Turkey-4")
        assert (army.name, army.men) == ("Vardar Army", 30_000)

    play(example_war, "/campaign/correct/Turkey-4", story)


def test_losses_typed_before_a_battle_give_way_to_those_on_the_table():
    async def story(player, app):
        await player.tap("Viable", "Enter losses")
        await player.type("Lost by Turkey", "1000")
        await player.tap("Battle", "To the table")
        await player.tap("Effects and house rules", "Set a house rule", "Remove or restore stands")
        await player.tap("Turkey", "Destroyed")
        await player.type("Stands", "10")
        await player.tap("Apply", "Battle", "End battle", "A draw")
        assert "Turkey's 1st Army lost 10 stands" in await player.words()
        await player.tap("Apply losses")
        assert app.game.war.army("Turkey-1").men == 75_000

    play(example_war, "/campaign/fight/Turkey-1", story)


def test_a_tab_does_not_return_to_a_page_of_another_game():
    async def story(player, app):
        await player.tap("Dice", "Games", "Open Quick play", "Campaign")
        assert "No campaign is open" in await player.words()

    play(example_war, "/campaign/march/Greece-1", story)


def test_back_skips_a_real_dice_question_that_was_left():
    async def story(player, app):
        await player.tap("Real dice", "Strong", "Range")
        app.nav.leave_for("back")
        assert app.nav.route == "/battle"

    play(example_battle, "/battle", story)


def test_a_typed_range_is_not_read_again_in_another_unit():
    async def story(player, app):
        await app.taps.run(lambda: app.set(unit="cm"))
        assert (await player.field("New range (cm)")).value == "68.58"
        await player.type("New range", "100")
        await app.taps.run(lambda: app.set(unit="in"))
        await player.tap("Apply")
        assert app.game.rules().book.weapon("Rifles").range == 27

    play(example_battle, "/battle/effect/house/range", story)


@pytest.mark.parametrize("tab", ["battle", "campaign"])
@pytest.mark.parametrize(("taps", "reach"), [((), 18), (("Keep 1 house rule",), 12)])
def test_quick_plays_house_rules_come_into_a_new_game_unless_declined(tab, taps, reach):
    async def story(player, app):
        await app.home.switch("quick")
        await app.taps.run(lambda: app.sender.send(Amend(change_from("range", "Rifles", 18))))
        await player.tap(*taps, "Start")
        assert app.game.kind != "quick"
        assert app.game.rules().book.weapon("Rifles").range == reach

    play(example_battle, f"/{tab}/new", story)


def test_each_copy_of_an_example_has_its_own_name():
    async def story(player, app):
        await player.tap("Example war")
        assert app.game.name == "Example war 2"

    play(example_war, "/menu", story)


@pytest.mark.parametrize(
    ("route", "key"),
    [
        ("/menu", "Example war"),
        ("/games", "Open Example war"),
        ("/campaign/new", "Start"),
        ("/battle/new", "Start"),
        ("/how-to-play", "Play a first move"),
    ],
)
def test_a_game_that_opens_slowly_does_not_pull_the_player_back(route, key):
    async def story(player, app):
        await player.run(lambda: app.home.switch("quick"))
        await player.go(route)
        shelf = app.home.library.shelf
        write = shelf.write

        async def while_the_player_moves_on(texts, expect):
            shelf.write = write
            app.nav.go("/range")
            await write(texts, expect)

        await player.words()
        shelf.write = while_the_player_moves_on
        await player.tap(key)
        assert app.game.kind != "quick"
        assert app.nav.route == "/range"

    play(example_war, "/dice", story)


def test_the_list_of_destinations_says_what_the_map_would_show():
    async def story(player, app):
        assert "Monastir, Forced March · Held by Turkey · 2 enemy armies" in await player.words()
        await app.taps.run(lambda: app.nav.go("/campaign/march/Bulgaria-1"))
        assert "has already marched" in await player.words()

    play(example_war, "/campaign/march/Montenegro-1", story)


def test_a_fault_in_pasted_rules_is_told_once():
    async def story(player, app):
        await player.type("Paste", "range 18")
        assert (await player.words()).count("not a set of house rules") == 1

    play(example_battle, "/rules/share", story)


def test_back_from_an_effect_returns_to_the_list_and_apply_to_before_it():
    async def story(player, app):
        await player.tap("Set a house rule", "Weapon range", "Back")
        assert app.nav.route == "/battle/effect/house"
        await player.tap("Hit number", "A different effect", "Arguments per turn", "Apply")
        assert app.nav.route == "/rules/effects"
        assert "2 arguments per turn" in await player.words()

    play(example_battle, "/rules/effects", story)


@pytest.mark.parametrize(
    ("losses", "told"), [(0, "was deleted from this phone"), (1, "Restore, under Games")]
)
def test_an_import_says_when_this_phones_copy_was_deleted(losses, told):
    async def story(player, app):
        backup = write_backup(await gather(app.home, everything=False))
        for _ in range(losses):
            await app.table.send(LoseMen("Turkey-4", 1_000), Hearing())
        await app.home.delete(app.table.id)
        await app.taps.run(lambda: app.nav.go("/import"))
        await player.type("Or paste", backup)
        await player.tap("Read the text")
        assert told in await player.words()

    play(example_war, "/games", story)


def test_the_story_says_where_the_navy_is():
    async def story(player, app):
        assert "\nGreece's Navy, " in await player.words()

    play(example_war, "/campaign/story", story)


@pytest.mark.parametrize(
    ("kind", "preview"),
    [("range", "Rifled artillery 72 inches"), ("movement", "Artillery movement")],
)
def test_an_effect_for_one_unit_starts_from_what_that_unit_has(kind, preview):
    async def story(player, app):
        await player.tap("For: Red", "Unit: Artillery")
        assert f"Preview: {preview}" in await player.words()

    play(example_battle, f"/battle/effect/house/{kind}", story)


def test_a_nation_keeps_its_dice_when_its_player_at_the_table_is_renamed():
    async def story(player, app):
        await player.tap("Viable", "To the table")
        await app.table.send(MoveUnit(app.game.battle.go, "Turkey-1"), Hearing(allows_anyway=True))
        before = app.game.tally
        await app.table.send(SetPlayer(app.game.battle.go, "Tom", "Turkey", "Turkey"), Hearing())
        assert "Turkey" in before
        assert app.game.tally == before

    play(example_war, "/campaign/fight/Turkey-1", story)


def test_a_rule_for_one_battle_is_not_kept_for_a_new_game():
    async def story(player, app):
        await app.taps.run(
            lambda: app.sender.send(Amend(change_from("range", "Bows", 9), duration="this battle"))
        )
        await player.tap("Keep 1 house rule", "Start")
        assert [change_words(effect.change) for effect in app.game.effects] == ["Rifles 18 inches"]

    play(example_battle, "/battle/new", story)


@pytest.mark.parametrize("undone_here", [True, False])
def test_real_dice_never_answer_a_roll_other_than_the_one_asked_for(undone_here):
    async def story(player, app):
        await app.set(real_dice=True)
        await player.tap("Red argues", "Blue argues", "Strong")
        graded = app.game.battle.arguments
        if undone_here:
            await player.tap("Undo")
            assert "Grade Blue's argument" in await player.words()
        else:
            await app.table.undo()  # as another tab would
            await player.tap("Face 6")
            assert "The game has changed" in await player.words()
        assert (app.game.battle.arguments, app.nav.route) == (graded, "/battle")

    play(example_battle, "/battle", story)
