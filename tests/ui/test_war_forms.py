import re

import pytest

from companion.games.battle.arguments import RemoveStands
from companion.games.core.opening import begin, open_game
from companion.games.state.argued import Reasoning
from companion.games.state.orders import WrittenOrder
from companion.games.war.cards import PickCard
from companion.games.war.marching import March
from companion.games.war.moves import EndMove
from companion.games.war.muster import CorrectArmy
from companion.games.war.orders import QueueOrders
from companion.games.war.setup import SetNation
from companion.games.war.strength import LoseMen
from companion.scenarios.built_in import own_war, scenarios
from companion.scenarios.examples import example_war
from companion.ui.app import routes
from companion.ui.parts.picked_up import pick_up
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


def first_war():
    return begin(open_game("Ours", "war", scenarios()["First Balkan War"]))


@pytest.mark.parametrize(
    ("taps", "armies"),
    [
        ([], {"Serbia-1", "Turkey-2", "Turkey-1"}),
        (["Turkey's 1st Army"], {"Serbia-1", "Turkey-2"}),
        (["Serbia's 2nd Army"], {"Serbia-1", "Turkey-2", "Turkey-1", "Serbia-2"}),
    ],
)
def test_the_umpire_is_told_of_late_arrivals_and_says_who_is_in_a_written_attack(taps, armies):
    async def story(player, app):
        attack = WrittenOrder("Serbia", "fight", "Serbia-1", others=("Turkey-2",))
        await player.send(QueueOrders(1, (attack,)))
        for army in ("Serbia-1", "Serbia-2", "Turkey-1"):
            await player.send(March(army, "uskub"))
        await player.go(routes.JUDGE_ORDER(app.game.war.queue[0].id))
        words = await player.words()
        assert "Arrived this move, and not in the order: Turkey's 1st Army." in words
        assert "but left out: Serbia's 2nd Army." in words
        await player.tap(*taps, "Viable")
        assert set(app.game.war.clashes[0].armies) == armies

    play(first_war, "/campaign", story)


def test_a_fight_starts_without_a_halted_friend():
    async def story(player, app):
        for command in (March("Serbia-1", "uskub"), March("Serbia-2", "uskub")):
            await player.send(command)
        await player.send(LoseMen("Serbia-2", 500))
        await player.go("/campaign/fight/Serbia-1")
        await player.tap("Viable")
        assert app.game.war.clashes[0].armies == ("Serbia-1", "Turkey-2")

    play(first_war, "/campaign", story)


def test_a_battle_is_not_settled_by_a_form_left_blank():
    async def story(player, app):
        await player.tap("Viable", "Enter losses")
        assert "once a loss is typed, or 0" in await player.words()
        await player.tap("Apply losses")
        assert app.game.war.clashes
        await player.type("Lost by Turkey", "0")
        await player.tap("Apply losses")
        assert not app.game.war.clashes

    play(example_war, "/campaign/fight/Turkey-1", story)


def test_a_new_army_starts_in_its_own_land_clear_of_enemies_or_waits_for_a_place():
    async def story(player, app):
        war = app.game.war
        first = next(place for place, holder in war.holders.items() if holder == "Bulgaria")
        await player.send(March("Turkey-1", first))
        await player.go(routes.RAISE_FORCE("Bulgaria"))
        await player.tap("Raise it")
        home = app.game.war.armies[-1].place
        assert (war.holders[home], app.game.war.is_contested(home)) == ("Bulgaria", False)
        await player.send(SetNation("Italy", "Italy"))
        await player.go(routes.RAISE_FORCE(app.game.war.nations[-1].id))
        assert "once a place is picked" in await player.words()
        await player.tap("Üsküb", "Raise it")
        assert app.game.war.armies[-1].place == "uskub"

    play(first_war, "/campaign", story)


def test_proposals_are_counted_against_a_nations_cards_until_cards_are_picked():
    async def story(player, app):
        async def count(nation="Montenegro"):
            await player.go(routes.PROPOSE(nation))
            return re.findall(r"cards for .*", await player.words())

        assert await count() == ["cards for 1 full proposal, 0 made."]
        await player.tap("Ridiculous")
        await count()
        await player.tap("Viable")
        assert await count() == ["cards for 1 full proposal, 2 made."]
        assert await count("Serbia") == ["cards for 2 full proposals, 0 made."]
        await player.go("/campaign")
        await player.run(lambda: pick_up(app, "Montenegro-1", "scutari"))
        assert "Montenegro: cards for 1 full proposal, 2 made." in await player.words()
        await player.send(EndMove(1))
        assert await count() == ["cards for 1 full proposal, 0 made."]
        await player.send(PickCard(2, "Montenegro", "Rally"))
        assert await count() == []

    play(first_war, "/campaign", story)


@pytest.mark.parametrize("screen", ["PROPOSE", "GIVE_BATTLE", "RETREAT", "CARDS"])
def test_no_order_screen_needs_a_name_to_be_singular(screen):
    async def story(player, app):
        army = app.game.war.army("Montenegro-1")
        await player.send(SetNation("Mahdists", "League", 5, id="Montenegro"))
        await player.send(CorrectArmy(army.id, "Guards", army.men, army.place, False))
        await player.go(routes.CARDS() if screen == "CARDS" else getattr(routes, screen)(army.id))
        words = await player.words()
        assert "Mahdists" in words
        assert not re.search(r"(Mahdists|Guards) (has|is|proposes|gives|retreats)\b", words)

    play(first_war, "/campaign", story)


@pytest.mark.parametrize(("given", "said"), [(1, ["gives 1 of 3."]), (3, [])])
def test_the_umpire_is_reminded_that_a_written_order_lacks_reasons(given, said):
    async def story(player, app):
        words = Reasoning("Rest", "Rested", ("Tired", "Wet", "Cold")[:given])
        await player.send(
            QueueOrders(1, (WrittenOrder("Serbia", "rest", "Serbia-1", words=words),))
        )
        await player.go(routes.JUDGE_ORDER(app.game.war.queue[0].id))
        assert re.findall(r"gives \d of 3.", await player.words()) == said

    play(first_war, "/campaign", story)
