"""The screens of two seats, with the app in the other three and no umpire."""

from companion.games.battle.lifecycle import EndBattle
from companion.games.core.flow import Hearing
from tests.store.running import run
from tests.table.seated import guest, seated
from tests.table.test_no_umpire import at_war_with_turkey, unumpired
from tests.ui.screenless import Player, launched


def test_two_seats_give_orders_and_a_latecomer_takes_over():
    async def story():
        umpire, *others, _ = await seated("war")
        for other in others:
            await umpire.live.free(umpire.phone, other.seat)
        bulgaria = Player(*await launched(None, "/", umpire))
        serbia = Player(*await launched(None, "/", guest(umpire.live, "second")))
        await serbia.tap("Play Serbia")
        await bulgaria.tap("Menu", "Live table", "The app plays Turkey")
        assert "Open: the app plays it" in await bulgaria.words()
        await bulgaria.tap("Play Bulgaria", "Yes, play")
        for phone in (bulgaria, serbia):
            await phone.tap("Campaign", "Armies")
            assert "You are needed to give your orders" in await phone.words()
        await serbia.tap("Serbia's 2nd Army", "Rest", "Let the dice judge", "I'm done")
        assert "Waiting for Bulgaria" in await serbia.words()
        await bulgaria.tap("Bulgaria's 1st Army", "Rest", "Let the dice judge", "End move")
        assert "Ask another player" in await bulgaria.words()
        await bulgaria.tap("Ask another player")
        await serbia.tap("Refuse it")
        assert "Another player has refused it" in await bulgaria.words()
        await serbia.tap("Play the others", "All at once")
        assert "Turkey: " in await serbia.words()
        assert "The others" in await bulgaria.words()

        late = Player(*await launched(None, "/", guest(umpire.live, "third")))
        assert (await late.words()).count("from the app") == 3
        await late.tap("Play Greece")
        assert len(umpire.game.war.app_plays) == 2

    run(story())


def test_a_seat_fights_the_app_on_the_table_and_brings_back_the_losses():
    async def story():
        opener, *_ = await unumpired(at_war_with_turkey)
        phone = Player(*await launched(None, "/campaign", opener))
        assert "You are needed to settle a battle" in await phone.words()
        await phone.tap("To the table", "Turkey argues")
        assert "You are needed to grade the argument of Turkey" in await phone.words()
        assert "Judged by Bulgaria" in await phone.words()
        await phone.tap("Weak")
        await opener.table.send(EndBattle(opener.game.battle.go), Hearing(allows_anyway=True))
        await phone.go("/campaign")
        await phone.tap("Bring back the losses", "Apply losses")
        assert not opener.game.war.clashes

    run(story())


def test_cards_are_picked_in_turn_with_the_app_and_laid_with_no_umpire():
    async def story():
        opener, other, _ = await unumpired()
        bulgaria = Player(*await launched(None, "/campaign", opener))
        montenegro = Player(*await launched(None, "/campaign", other))

        def holding():
            war = opener.table.game.war
            return {war.nation(nation).name for nation, hand in war.hands.items() if hand}

        await montenegro.tap("Cards", "Pick Rest/Prepare", "Pick Rally", "Done picking")
        await bulgaria.tap("Cards", "Let the others pick")
        assert holding() == {"Montenegro", "Turkey", "Serbia"}
        await bulgaria.tap("Pick Rest/Prepare", "Done picking")
        await montenegro.tap("Armies", "Montenegro's 1st Army", "Rest", "Lay Rest/Prepare")
        await montenegro.tap("Lay Rally", "Let the dice judge")
        assert opener.table.game.war.played[other.seat] == ("Rest/Prepare", "Rally")
        await bulgaria.tap("Play the others")
        assert holding() == {"Montenegro", "Turkey", "Serbia", "Bulgaria", "Greece"}

    run(story())
