"""Forms start from what a player would expect, and say what they mean."""

import pytest

from companion.games.battle.arguments import RemoveStands
from companion.games.battle.lifecycle import EndBattle, NextBattle
from companion.games.battle.roster import SetPlayer
from companion.games.loose.rolls import FireVolley, MoveTroops
from companion.games.war.cards import PickCard
from companion.games.war.holdings import SetFriends
from companion.games.war.moves import EndMove
from companion.scenarios.examples import example_war
from companion.ui.kit.actions import do
from companion.ui.screens.war.selection import tapped
from tests.example_routes import RED, RED_FOOT
from tests.examples import example_battle
from tests.games.playing import NOW
from tests.ui.screenless import play


async def wipe_out(player, *units):
    for unit in units:
        await player.send(RemoveStands(NOW, unit.id, "destroyed", unit.living))


def test_a_player_whose_units_are_all_destroyed_is_offered_no_attack():
    async def story(player, app):
        await player.tap("Average")
        await wipe_out(player, *app.game.battle.units_of(RED))
        words = await player.words()
        assert "Red has no units left" in words
        assert "\nAttack" not in words
        await player.go("/battle/attack")
        assert "Attack Blue" not in await player.words()

    play(example_battle, "/battle", story)


def test_a_loose_roll_is_not_the_battles_result_nor_the_other_way_about():
    async def story(player, app):
        await player.send(MoveTroops(("Aircraft",)), 1, 1, 1, 1)
        assert "hits on Blue Infantry" in await player.words()
        assert "Aircraft" not in await player.words()
        await player.tap("Dice", "Fight")
        assert "Blue Infantry" not in await player.words()

    play(example_battle, "/battle", story)


def test_save_takes_no_more_hits_than_the_volley_left():
    async def story(player, app):
        await player.send(FireVolley(15), *[6] * 15)
        await player.type("Hits", "30")
        assert "from 1 to 15" in await player.words()

    play(example_war, "/dice/save", story)


def test_a_unit_that_was_wiped_out_can_be_renamed_and_is_not_offered_for_losses():
    async def story(player, app):
        await wipe_out(player, app.game.battle.unit(RED_FOOT))
        await player.send(EndBattle(NOW))
        await player.send(NextBattle(NOW), 1, 1)
        assert await player.value("Stands at full strength") == "0"
        await player.type("Name", "Ghosts")
        await player.tap("Save")
        assert app.game.battle.unit(RED_FOOT).name == "Ghosts"
        await player.go("/battle/effect/house/stands")
        assert "Ghosts" not in await player.words()

    play(example_battle, f"/battle/edit/{RED_FOOT}", story)


def test_a_reordering_that_hands_on_the_go_says_so():
    async def story(player, app):
        await player.tap("Average", "Next player", "Next player", "Players", "Move Blue earlier")
        assert "It is now Blue's go" in await player.words()

    play(example_battle, "/battle", story)


@pytest.mark.parametrize("who", ["new", RED])
def test_a_side_of_one_follows_its_players_name(who):
    async def story(player, app):
        await player.type("Name", "Carl")
        assert await player.value("Side") == "Carl"
        await player.type("Side", "Blue")
        await player.type("Name", "Carla")
        assert await player.value("Side") == "Blue"

    play(example_battle, f"/battle/player/{who}", story)


def test_a_side_with_allies_keeps_its_name():
    async def story(player, app):
        await player.send(SetPlayer(NOW, "Green", "Red"))
        await player.type("Name", "Carl")
        assert await player.value("Side") == "Red"

    play(example_battle, f"/battle/player/{RED}", story)


def test_a_renamed_nations_side_follows_it_and_keeps_its_friends():
    async def story(player, app):
        await player.send(SetFriends(("League", "Turkey"), True))
        await player.type("Name", "Anatolia")
        await player.tap("Save")
        assert app.game.war.nation("Turkey").side == "Anatolia"
        assert not app.game.war.are_enemies("Turkey", "Serbia")

    play(example_war, "/campaign/nation/Turkey", story)


@pytest.mark.parametrize(
    ("taps", "weapon"), [(["Artillery"], "Rifled artillery"), (["Rockets", "Artillery"], "Rockets")]
)
def test_a_new_unit_has_its_troop_types_usual_weapon_until_one_is_chosen(taps, weapon):
    async def story(player, app):
        await player.tap(*taps, "Save")
        assert app.game.battle.units[-1].weapon == weapon

    play(example_battle, f"/battle/recruit/{RED}", story)


def test_an_empty_hand_is_offered_no_cards():
    async def story(player, app):
        await player.send(PickCard(NOW, "Montenegro", "Rally"))
        await player.tap("Build it from cards")
        assert "Lay " not in await player.words()
        assert "Turkey has no cards in hand" in await player.words()

    play(example_war, "/campaign/rest/Turkey-2", story)


def test_the_maps_quick_verdict_looks_at_the_hand():
    async def story(player, app):
        await player.send(PickCard(NOW, "Bulgaria", "Rally"))
        await app.taps.tap(do(tapped, app, "Bulgaria-3", "sofia"))
        await app.taps.tap(do(tapped, app, None, "vidin"))
        await player.tap("Viable")
        assert "Bulgaria has no Normal March, Forced March or Wild Card" in await player.words()

    play(example_war, "/campaign", story)


def test_nobody_is_free_to_march_once_the_war_is_over():
    async def story(player, app):
        await player.send(EndMove(NOW, last=True))
        assert "Medium Army, 50,000 men." in await player.words()
        assert "Free to" not in await player.words()

    play(example_war, "/campaign", story)


@pytest.mark.parametrize(
    ("example", "route"),
    [
        (example_battle, f"/battle/player/{RED}"),
        (example_battle, f"/battle/edit/{RED_FOOT}"),
        *((example_war, f"/campaign/{page}") for page in (
            "correct/Greece-navy", "correct/Greece-1", "nation/Greece", "place/uskub", "terms",
        )),
        (example_war, "/games/rename"),
    ],
)  # fmt: skip
def test_saving_a_form_unchanged_leaves_nothing_to_undo(example, route):
    async def story(player, app):
        length = app.table.journal.length
        await player.tap("Save")
        assert app.table.journal.length == length
        assert "Nothing has changed." in await player.words()

    play(example, route, story)


def test_the_pencil_and_the_bin_leave_the_current_game_alone():
    async def story(player, app):
        await app.home.adopt(example_war())
        await player.go("/games")
        await player.tap("Rename or delete Example battle")
        await player.type("Name", "Lule Burgas")
        await player.tap("Save", "Rename or delete Lule Burgas", "Delete", "Restore Lule Burgas")
        assert app.game.name == "Example war"
        assert "Open Lule Burgas" in await player.words()

    play(example_battle, "/menu", story)


def test_no_two_games_have_one_name():
    async def story(player, app):
        await player.type("Name", "EXAMPLE  war")
        await player.tap("Start")
        assert "already a game called" in await player.words()
        await player.go("/games/rename")
        await player.tap("Delete")
        await player.go("/menu")
        await player.tap("Example war", "Games", "Restore")
        names = [card.name for card in (await app.home.library.listing()).games]
        assert sorted(names) == ["Example war", "Example war 2", "Quick play"]

    play(example_war, "/campaign/new", story)


def test_rules_that_were_not_copied_are_not_said_to_be_and_ones_own_change_nothing():
    async def story(player, app):
        await player.tap("Copy")
        ours = app.device.orders[-1][1]
        app.device.obeys = False
        await player.tap("Copy")
        assert app.notices.current.text == "Nothing was copied."
        await player.type("Paste", ours)
        await player.tap("Adopt them")
        assert app.notices.current.text == "Nothing has changed."

    play(example_battle, "/rules/share", story)


def test_a_count_typed_with_its_noun_can_be_stepped():
    async def story(player, app):
        await player.type("Stands", "20 stands")
        await player.tap("Raise stands")
        assert await player.value("Stands") == "21"

    play(example_battle, "/dice/fight", story)
