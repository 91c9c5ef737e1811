"""Several phones at a seat, the links that bring them, and what the seats' screens say."""

import re
import time
from dataclasses import replace

from companion.games.battle.arguments import Argue
from companion.games.battle.lifecycle import EndBattle
from companion.games.battle.rosters import roster_of
from companion.store.armies import keep_armies
from companion.store.exchange.backup import read_whole_backup
from companion.store.library import Library
from companion.table.live.live_table import MOST_AT_A_SEAT, LiveTable
from companion.table.live.rights import UMPIRE_SEAT, WATCHING, seats_in
from companion.table.live.seat_links import LINK_MINUTES, MOST_LINKS, SeatLinks
from tests.games.playing import NOW
from tests.table.seated import guest, send
from tests.table.test_seats import at_a, refused, screen_of


async def added(maker, seat, secret):
    phone = guest(maker.live, secret)
    await maker.live.accept(phone.phone, await maker.live.invite(maker.phone, seat))
    return phone


@at_a("battle")
async def test_a_link_adds_one_phone_and_only_to_a_seat_of_its_makers(umpire, red, blue, watcher):
    live, mate = red.live, guest(red.live, "mate")
    for maker, seat in (
        (red, blue.seat),
        (red, UMPIRE_SEAT),
        (watcher, WATCHING),
        (mate, red.seat),
    ):
        await refused("umpire", live.invite(maker.phone, seat))
    token = await live.invite(red.phone, red.seat)
    assert token not in repr(live.library.shelf.texts)
    await live.accept(red.phone, token)  # its maker trying it out
    await live.accept(mate.phone, token)
    await refused("has been used", live.accept(watcher.phone, token))
    await send(mate, Argue(NOW, red.seat))
    again = await LiveTable.open(live.code, Library(live.library.shelf))
    assert again.phones_at(red.seat) == [red.phone, mate.phone]
    assert (await added(umpire, blue.seat, "other")).seat == blue.seat


def test_a_link_lapses_and_only_a_seats_newest_are_kept(monkeypatch):
    @at_a("battle")
    async def story(_, red, blue, __):
        links, now = red.live.links, time.time()
        others = await links.issue(blue.seat)
        oldest, *tokens = [await links.issue(red.seat) for _ in range(MOST_LINKS + 1)]
        assert await links.seat_for(oldest) is None
        monkeypatch.setattr(time, "time", lambda: now + LINK_MINUTES * 60 - 5)
        assert {await links.seat_for(token) for token in tokens} == {red.seat}
        assert await links.seat_for(others) == blue.seat
        monkeypatch.setattr(time, "time", lambda: now + LINK_MINUTES * 60 + 5)
        await refused("lapsed", red.live.accept("late", tokens[-1]))

    story()


@at_a("battle")
async def test_a_link_ends_with_its_makers_place(umpire, red, blue, watcher):
    live = red.live
    reds, blues = [await live.invite(each.phone, each.seat) for each in (red, blue)]
    await live.free(umpire.phone, red.seat)
    assert (await live.links.seat_for(reds), await live.links.seat_for(blues)) == (None, blue.seat)
    await live.sit(blue.phone, WATCHING)
    assert await live.links.seat_for(blues) is None
    umpires = await live.invite(umpire.phone, UMPIRE_SEAT)
    await live.hand_over(umpire.phone, watcher.phone)
    await refused("has been used", live.accept(umpire.phone, umpires))


@at_a("war")
async def test_a_nation_cannot_look_in_on_another_and_its_try_spends_nothing(_, first, second, __):
    token = await second.live.invite(second.phone, second.seat)
    await refused("umpire", first.live.accept(first.phone, token))
    assert await first.live.links.seat_for(token) == second.seat


@at_a("battle")
async def test_a_link_from_outside_makes_an_umpire_who_drops_the_lost_phone(lost, red, *_):
    live, found, battle = lost.live, guest(lost.live, "found"), lost.game.battle
    army = replace(roster_of(battle, battle.players[0]), name="French")
    await keep_armies(lost.library.shelf, [army])
    await live.accept(found.phone, await SeatLinks(live.library.shelf).issue(UMPIRE_SEAT))
    assert live.keeps(lost.phone) and live.keeps(found.phone)
    assert list(read_whole_backup(await found.copy()).armies) == [army]
    await (await screen_of(found, "/live-table")).tap("Umpire", "Drop the other phones")
    assert (lost.seat, live.keeps(lost.phone), found.seat) == (None, False, UMPIRE_SEAT)
    assert red.seat in seats_in(red.game)


@at_a("battle")
async def test_a_full_seat_forgets_its_oldest_absent_phone(umpire, red, *_):
    red.live.arrive(red.phone)
    mates = [await added(umpire, red.seat, str(n)) for n in range(MOST_AT_A_SEAT)]
    assert red.live.phones_at(red.seat) == [each.phone for each in (red, *mates[1:])]


@at_a("battle")
async def test_the_screens_link_is_spent_by_a_tap_and_not_by_a_look(umpire, red, *_):
    maker = await screen_of(umpire, "/live-table")
    await maker.tap("Red", "Add a phone")
    route = re.search(r"#(/seat/\w+)", await maker.words())[1]
    assert route[6:] not in repr(maker.app.form().draft())
    for _ in range(2):
        newcomer = await screen_of(mate := guest(red.live, "mate"), route)
        assert "Join as Red" in await newcomer.words()
    await newcomer.tap("Take the seat")
    assert (mate.seat, newcomer.app.nav.route) == (red.seat, "/battle")
    assert "has been used" in await (await screen_of(guest(red.live, "late"), route)).words()


@at_a("war")
async def test_handing_over_and_closing_say_first_what_they_reveal(umpire, first, _, watcher):
    mate, seat = await added(first, first.seat, "mate"), first.seat
    umpire.live.arrive(watcher.phone)
    player = await screen_of(umpire, "/live-table")
    await player.tap("Close the table")
    assert "Close the table and reveal all aims and unjudged orders?" in await player.words()
    await player.tap("Make the watcher umpire")
    assert "every secret" in await player.words()
    await player.tap("Montenegro", "Make them umpire")
    assert "Make Montenegro the umpire and swap seats?" in await player.words()
    assert (umpire.seat, watcher.seat) == (UMPIRE_SEAT, WATCHING)
    await player.tap("Yes, hand over")
    assert (umpire.seat, first.seat, mate.seat) == (seat, UMPIRE_SEAT, UMPIRE_SEAT)
    await first.live.close(first.phone)
    closed = await screen_of(umpire, "/live-table")
    assert "This table is closed: see Menu, Live table" in await closed.words()


@at_a("battle")
async def test_a_latecomer_is_told_whom_to_ask(umpire, red, *_):
    late = guest(umpire.live, "late")
    assert "Ask the umpire to free one" in await (await screen_of(late, "/")).words()
    await umpire.live.free(umpire.phone, red.seat)
    assert "No seat is free" not in await (await screen_of(late, "/")).words()


@at_a("battle")
async def test_a_battle_with_other_names_asks_first_and_tells_the_unseated(umpire, red, blue, _):
    await send(umpire, EndBattle(NOW, ""))
    player = await screen_of(umpire, "/battle/new")
    await player.type("Player 1", "Ney")
    await player.tap("Start")
    assert "whoever plays Red must pick a seat again" in await player.words()
    assert umpire.game.battle is None
    await player.tap("Yes, start")
    assert "lost its seat" not in await (await screen_of(blue, "/battle")).words()
    unseated = await screen_of(red, "/battle")
    assert "lost its seat" in await unseated.words()
    await unseated.tap("Play Ney")
    await send(umpire, EndBattle(NOW, ""))
    await (await screen_of(umpire, "/battle/new")).tap("Start")
    assert red.game.battle.player(red.seat).name == "Ney"
