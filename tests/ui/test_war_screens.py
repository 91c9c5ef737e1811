"""What a war's screens offer and say."""

from companion.games.war.cards import PickCard
from companion.games.war.moves import EndMove
from companion.scenarios.examples import example_war
from companion.ui.kit.actions import do
from companion.ui.screens.war.selection import tapped
from tests.games.playing import NOW
from tests.ui.screenless import play


def test_an_empty_hand_is_offered_no_cards():
    async def story(player, app):
        await player.send(PickCard(NOW, "Montenegro", "Rally"))
        await player.tap("Build it from cards")
        assert "Lay " not in await player.words()
        assert "No cards are in hand for Turkey" in await player.words()

    play(example_war, "/campaign/rest/Turkey-2", story)


def test_the_maps_quick_verdict_looks_at_the_hand():
    async def story(player, app):
        await player.send(PickCard(NOW, "Bulgaria", "Rally"))
        await app.taps.tap(do(tapped, app, "Bulgaria-3", "sofia"))
        await app.taps.tap(do(tapped, app, None, "vidin"))
        await player.tap("Viable")
        assert (
            "no Normal March, Forced March or Wild Card in hand for Bulgaria"
            in await player.words()
        )

    play(example_war, "/campaign", story)


def test_nobody_is_free_to_march_once_the_war_is_over():
    async def story(player, app):
        await player.send(EndMove(NOW, last=True))
        assert "Medium Army, 50,000 men." in await player.words()
        assert "Free to" not in await player.words()

    play(example_war, "/campaign", story)


def test_the_list_of_destinations_says_what_the_map_would_show():
    async def story(player, app):
        assert "Monastir, Forced March · Held by Turkey · 2 enemy armies" in await player.words()
        await app.taps.run(lambda: app.nav.go("/campaign/march/Bulgaria-1"))
        assert "already marched" in await player.words()

    play(example_war, "/campaign/march/Montenegro-1", story)


def test_the_story_says_where_the_navy_is():
    async def story(player, app):
        assert "\nGreece's Navy, " in await player.words()

    play(example_war, "/campaign/story", story)


def test_the_story_tells_a_move_just_begun_from_one_in_which_nothing_was_done():
    async def story(player, app):
        await player.send(EndMove(NOW))
        await player.send(EndMove(NOW))
        assert "Nothing yet." in await player.words()
        await player.tap("Earlier")
        assert "No proposal was made." in await player.words()

    play(example_war, "/campaign/story", story)


def test_the_diary_is_offered_for_posting_only_once_its_aims_are_no_secret():
    async def story(player, app):
        assert "War diary, tells secret aims" in await player.words()
        await player.send(EndMove(NOW, last=True))
        assert "War diary, a page to print or post" in await player.words()

    play(example_war, "/campaign/story", story)
