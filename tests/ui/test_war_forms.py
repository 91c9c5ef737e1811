import pytest

from companion.games.battle.arguments import RemoveStands
from companion.games.core.opening import begin, open_game
from companion.scenarios.built_in import own_war
from companion.scenarios.examples import example_war
from tests.ui.screenless import play


@pytest.mark.parametrize(
    ("choice", "men", "words"),
    [
        ([], 87_500, "Turkey's 1st Army lost 5 stands"),
        (["Losses fall on: No army"], 100_000, "5 stands lost by units of no army"),
    ],
)
def test_a_unit_added_on_the_table_takes_its_losses_to_the_army_chosen(choice, men, words):
    async def story(player, app):
        await player.tap("Viable", "To the table")
        await app.taps.run(lambda: app.nav.go("/battle/recruit/Turkey"))
        await player.tap("Cavalry", *choice, "Save")
        cavalry = app.game.battle.units[-1].id
        await app.taps.run(
            lambda: app.sender.send(
                RemoveStands(app.game.battle.go, cavalry, "destroyed", 5), "/battle"
            )
        )
        await player.tap("End battle", "A draw")
        assert words in await player.words()
        await player.tap("Apply losses")
        assert app.game.war.army("Turkey-1").men == men

    play(example_war, "/campaign/fight/Turkey-1", story)


def test_the_first_border_says_which_places_it_cuts_off():
    async def story(player, app):
        await app.home.adopt(begin(open_game("Ours", "war", own_war())))
        await app.taps.run(lambda: app.nav.go("/campaign/place/new"))
        assert "Cut off" not in await player.words()
        await player.tap("Borders The East")
        assert "a border too: The West and The Frontier." in await player.words()

    play(example_war, "/campaign", story)
