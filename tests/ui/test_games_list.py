"""Naming, deleting and bringing back games."""

import pytest

from companion.games.core.flow import Hearing
from companion.games.war.strength import LoseMen
from companion.scenarios.examples import example_war
from companion.store.exchange.backup import write_backup
from companion.table.backups import gather
from tests.examples import example_battle
from tests.ui.screenless import play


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


def test_each_copy_of_an_example_has_its_own_name():
    async def story(player, app):
        await player.tap("Example war")
        assert app.game.name == "Example war 2"

    play(example_war, "/menu", story)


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
