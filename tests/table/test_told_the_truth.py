"""What a phone says and keeps while others act at its table."""

import asyncio
import errno

import flet as ft
import pytest
from flet.controls.context import _context_page

from companion.games.battle.turns import NextPlayer
from companion.games.core.flow import Hearing
from companion.games.core.overwriting import overwrites
from companion.games.loose.rolls import MoveTroops
from companion.games.state.orders import WrittenOrder
from companion.games.war.cards import EndPicking, PickCard
from companion.games.war.moves import EndMove
from companion.games.war.orders import JudgeOrder, QueueOrders, WithdrawOrder
from companion.games.war.proposals import Ruling
from companion.rules.methods import Finding
from companion.rules.verdicts import Verdict
from companion.store.errors import RefusedError
from companion.store.shelves.shelf import MemoryShelf
from companion.table.live.live_table import LiveTable
from companion.ui.app import routes
from tests.games.playing import NOW
from tests.store.running import run
from tests.table.seated import guest, seated, send
from tests.table.test_seats import at_a, refused, screen_of
from tests.ui.screenless import drawn, name_of


async def key_as_drawn(player, name):
    """A tap that is on its way to the host."""
    keys = (c for c in await drawn(player.session) if isinstance(c, ft.OutlinedButton))
    (tapped,) = (key.on_click for key in keys if name_of(key) == name)

    async def arrive():
        _context_page.set(player.session.page)
        await tapped()

    return arrive


def first_unit(game):
    return game.battle.units[0]


class SlowShelf(MemoryShelf):
    is_full = False

    async def write(self, texts, expect):
        await asyncio.sleep(0)
        if self.is_full:
            full = OSError(errno.ENOSPC, "No space left on device")
            raise RefusedError("This device's storage refused.") from full
        await super().write(texts, expect)


EDITS = {
    "unit": ("battle", lambda g: routes.EDIT_UNIT(first_unit(g).id), "Name", "Stands"),
    "losses": ("battle", lambda g: routes.MEND(first_unit(g).id), "Destroyed", "Fled"),
    "nation": ("war", lambda g: routes.NATION("Serbia"), "Aims", "Most cards"),
}


@pytest.mark.parametrize("edit", EDITS)
def test_of_two_edits_at_one_moment_the_second_is_refused_and_then_keeps_both(edit):
    kind, route_in, one_field, other_field = EDITS[edit]

    async def story():
        umpire, *_ = await seated(kind, SlowShelf())
        route = route_in(umpire.game)
        one, other = [await screen_of(guest(umpire.live, "umpire"), route) for _ in range(2)]
        await one.type(one_field, "1")
        await other.type(other_field, "2")
        taps = [await key_as_drawn(player, "Save") for player in (one, other)]
        await asyncio.gather(*(tap() for tap in taps))
        assert "someone else changed this" in await other.words()
        await other.tap("Save")
        await one.go(route)
        assert [await one.value(field) for field in (one_field, other_field)] == ["1", "2"]

    run(story())


@at_a("battle")
async def test_a_late_save_cannot_put_back_a_choice_but_other_steps_do_not_stop_it(umpire, red, *_):
    route = routes.EDIT_UNIT(first_unit(umpire.game).id)
    one, other = [await screen_of(guest(umpire.live, "umpire"), route) for _ in range(2)]
    await other.type("Name", "Guards")
    late = await key_as_drawn(other, "Save")
    await one.tap("Cavalry", "Save")
    await late()
    assert "someone else changed this" in await other.words()
    late = await key_as_drawn(other, "Save")
    await send(red, MoveTroops(("Infantry",)), 3)
    await late()
    assert (first_unit(umpire.game).name, first_unit(umpire.game).troop) == ("Guards", "Cavalry")


@at_a("battle")
async def test_typed_words_stay_when_another_changes_the_same_field(umpire, *_):
    route = routes.EDIT_UNIT(first_unit(umpire.game).id)
    one, other = [await screen_of(guest(umpire.live, "umpire"), route) for _ in range(2)]
    await one.type("Name", "Guards")
    await other.type("Name", "Militia")
    await one.tap("Save")
    assert await other.value("Name") == "Militia"
    assert "changed to “Guards”" in other.app.form().errors["name"]


def test_adding_to_what_another_added_to_overwrites_nothing():
    assert not overwrites({"a": (1,)}, {"a": (1, 2)}, {"a": (1, 2, 3)})
    assert overwrites({"a": (1,)}, {"a": (1, 2)}, {"a": (1, 3)})
    assert overwrites({"a": 1}, {}, {"a": 2})


async def resting(phone):
    player = await screen_of(phone, "/campaign")
    await player.tap("Armies", "Montenegro's 1st Army", "Rest", "Send to the umpire")
    return player, phone.game.war.queue[0].id


def verdict(order):
    return JudgeOrder(order, "A rest", Finding(Verdict.VIABLE), Ruling((), "Sleep well"))


@at_a("war")
async def test_a_nation_hears_the_verdict_and_finds_it_under_orders(umpire, first, second, _):
    player, order = await resting(first)
    other = await screen_of(second, "/campaign/orders")
    assert "queued" in await player.words()
    await send(umpire, verdict(order))
    said = await player.words()
    assert "Proposal succeeds" in said
    assert "Sleep well" in said
    assert "queued" not in said
    assert "Sleep well" not in await other.words()
    assert umpire.table.journal.last.text.endswith("Decided by the umpire.")
    await send(umpire, EndMove(NOW))
    await player.go("/campaign/orders")
    assert "Judged in move 1" in await player.words()
    assert "Sleep well" in await player.words()


@at_a("war")
async def test_a_withdrawn_order_waits_for_the_seat_through_a_restart(umpire, first, *_):
    seat = first.seat
    player, _ = await resting(first)
    judge = await screen_of(umpire, "/campaign/orders")
    await judge.tap("Montenegro's 1st Army", "Withdraw")
    assert "queued" not in await player.words()
    live = await LiveTable.open(umpire.live.code, umpire.live.library)
    new = guest(live, "a new phone")
    await live.free(umpire.phone, seat)
    await live.sit(new.phone, seat)
    player = await screen_of(new, "/campaign/orders")
    assert "Taken back" in await player.words()
    await player.tap("Discard it")
    assert "aken back" not in await player.words()


@at_a("war")
async def test_a_phone_that_changes_nation_leaves_its_orders_behind(umpire, first, *_):
    player, order = await resting(first)
    await send(umpire, verdict(order))
    await send(first, QueueOrders(NOW, (WrittenOrder(first.seat, "other"),)))
    await send(umpire, WithdrawOrder(umpire.game.war.queue[0].id))
    await first.live.free(umpire.phone, first.seat)
    await first.live.sit(first.phone, "Greece")
    await player.go("/campaign/orders")
    assert "aken back" not in await player.words()
    assert "Sleep well" not in await player.words()


@at_a("war")
async def test_whoever_is_told_to_pick_waits_for_no_empty_seat(umpire, first, turkey, _):
    await umpire.live.free(umpire.phone, first.seat)
    await umpire.live.sit(first.phone, "Bulgaria")
    await send(turkey, PickCard(NOW, "Turkey", "Rally"))
    await refused("Turkey", send(first, PickCard(NOW, "Bulgaria", "Rally")))
    await send(turkey, EndPicking(NOW, "Turkey"))
    await send(first, PickCard(NOW, "Bulgaria", "Rally"))
    assert umpire.game.war.hands["Bulgaria"] == ("Rally",)


@at_a("war")
async def test_the_end_of_a_move_leaves_what_happens(umpire, first, *_):
    player = await screen_of(first, routes.PROPOSE(first.seat))
    await player.type("What happens", "The king appeals to")
    await send(umpire, EndMove(NOW))
    assert await player.value("What happens") == "The king appeals to"


@at_a("war")
async def test_the_end_of_a_move_leaves_orders_that_are_being_pasted(umpire, first, *_):
    player = await screen_of(first, routes.PASTE_ORDERS())
    await player.type("", "1st Army rests")
    await send(umpire, EndMove(NOW))
    assert await player.value("") == "1st Army rests"


@at_a("battle")
async def test_a_refusal_outlasts_a_loose_roll_but_not_the_go(umpire, red, *_):
    player = await screen_of(red, "/battle")
    await player.run(lambda: player.app.sender.send(EndMove(1)))
    refusal = player.app.notices.current
    assert refusal.is_warning
    await send(umpire, MoveTroops(("Infantry",)), 3)
    assert player.app.notices.current is refusal
    await player.app.table.send(*going_on(umpire.game))
    assert player.app.notices.current is None


def going_on(game):
    return NextPlayer(game.battle.go), Hearing(allows_anyway=True)


def test_a_full_disk_is_the_hosts_and_the_umpire_is_told_until_it_has_room():
    async def story():
        umpire, red, *_ = await seated("battle", shelf := SlowShelf())
        judge, player = [await screen_of(phone, "/dice") for phone in (umpire, red)]
        shelf.is_full = True
        await player.run(lambda: player.app.sender.send(MoveTroops(("Infantry",))))
        said = await player.words()
        assert "The host's disk refused: No space left on device" in said
        assert "still rolls" not in said
        assert "The host cannot save" in await judge.words()
        shelf.is_full = False
        await send(umpire, MoveTroops(("Infantry",)), 3)
        assert "host" not in await judge.words() + await player.words()
        assert "Rolled by the umpire" in umpire.table.journal.last.text

    run(story())


@at_a("battle")
async def test_a_reload_at_the_real_dice_question_leads_back_to_the_roll(_umpire, red, *_):
    player = await screen_of(red, routes.REAL_DICE())
    assert "A reload cancels" in await player.words()
    await player.tap("Back to the roll")
    assert player.app.nav.route == routes.DICE()
