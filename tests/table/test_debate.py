"""A proposal on the floor of a live table, from each phone's side."""

import asyncio

import flet as ft

from companion.games.core.opening import begin, open_game
from companion.games.state.argued import Reason, Reasoning
from companion.games.state.floor import UNSEEN
from companion.games.state.orders import WrittenOrder
from companion.games.war.floor.chair import ChooseMethod, GiveFloor, PutAside
from companion.games.war.floor.countdown import SetCountdown
from companion.games.war.floor.reasons import AddReason, StrikeReason, WeighReason
from companion.games.war.floor.votes import CastVote
from companion.games.war.follow_ups import latest_proposal
from companion.games.war.moves import EndMove
from companion.games.war.orders import JudgeOrder, QueueOrders, WithdrawOrder
from companion.rules.methods import PROS_AND_CONS, VOTE, Finding
from companion.scenarios.built_in import scenarios
from companion.store.exchange.backup import Backup, SavedGame
from companion.store.format.entries import Entry
from companion.store.library import Library
from companion.store.shelves.shelf import MemoryShelf
from companion.table.live.live_table import LiveTable, phone_id
from companion.table.live.rights import WATCHING
from companion.ui.app import routes
from tests.games.playing import NOW
from tests.store.running import run
from tests.table.seated import guest, send
from tests.table.test_seats import refused, screen_of
from tests.table.test_told_the_truth import key_as_drawn
from tests.ui.screenless import drawn

RATIONING = Reasoning("Ration the water", "The reservoir holds", ("The law allows it",))


class Room:
    """The crisis, with two phones in the Mayor's seat."""

    async def open(self):
        outcomes = begin(open_game("Ours", "war", scenarios()["The Dry Year"]))
        entries = [Entry.of(outcome, follows=n) for n, outcome in enumerate(outcomes)]
        self.shelf, saved = MemoryShelf(), SavedGame("0123456789ab", entries, outcomes[-1].game)
        await LiveTable.lay(self.shelf, Backup([saved]), "umpire")
        self.live = live = await LiveTable.open("ACFGHJ", Library(self.shelf))
        for seat in ("President", "Mayor", "Farmers", WATCHING):
            await live.sit(phone_id(seat), seat)
        names = ("umpire", "President", "Mayor", "Farmers", WATCHING, "Mayor")
        self.umpire, self.president, self.mayor, self.farmers, self.watcher, self.deputy = (
            guest(live, name) for name in names
        )
        return self

    async def debate(self, method=PROS_AND_CONS, known_to=None):
        order = WrittenOrder("President", "other", words=RATIONING, known_to=known_to)
        await send(self.umpire, GiveFloor(NOW, order, method))
        return self.floor.id

    @property
    def floor(self):
        return self.live.table.game.war.floor

    @property
    def proposed(self):
        return latest_proposal(self.live.table.game.war).event


def in_a_room(story):
    async def played():
        await story(await Room().open())

    return lambda: run(played())


async def say(player, words, side="Against it"):
    await player.type("Your reason", words)
    await player.tap(side)


async def log_of(phone):
    return " ".join(line.text for line in await phone.log(0, 50))


@in_a_room
async def test_a_sent_order_is_debated_weighed_rolled_and_brought_back_by_undo(room):
    order = WrittenOrder("President", "other", words=RATIONING)
    await send(room.president, QueueOrders(NOW, (order,)))
    umpire = await screen_of(room.umpire, routes.JUDGE_ORDER(room.umpire.game.war.queue[0].id))
    mayor, watcher = [await screen_of(p, routes.DICE()) for p in (room.mayor, room.watcher)]
    assert "Ration" not in repr(room.mayor.game)
    await umpire.tap("Give it the floor")
    assert "Ration the water. The reservoir holds." in await watcher.words()
    assert "For it" not in await watcher.words()
    await say(mayor, "The city will riot")
    await say(mayor, "It is Tuesday")
    assert await mayor.value("Your reason") == ""
    await umpire.tap("For: The law allows it")
    assert "1 for, 0 against · 6+ on 2D6 · 72%" in await watcher.words()
    await umpire.tap("Against: The city", "Against: It is Tuesday", "Weaker")
    assert "1 for, 3 against · 9+ on 2D6 · 28%" in await mayor.words()
    await umpire.tap("Strike out: It is Tuesday", "Count again")
    assert "1 for, 1 against · 7+ on 2D6 · 58%" in await mayor.words()
    debated = room.floor
    await umpire.tap("Roll")
    assert room.proposed.assessment.given == (1, 1)
    assert room.proposed.reasons == (
        Reason("The law allows it", "President", strong=True),
        Reason("The city will riot", "Mayor", against=True, strong=True),
    )
    assert "What changed" in await mayor.words()
    await umpire.tap("Undo")
    assert room.floor == debated
    for player in (umpire, mayor):
        assert "The city will riot" in await player.words()
        assert player.app.nav.route == routes.FLOOR()


@in_a_room
async def test_a_proposal_that_the_umpire_hears_keeps_who_spoke_against_it(room):
    umpire = await screen_of(room.umpire, routes.PROPOSE("Army"))
    await umpire.type("What happens", "Guard the dam")
    await umpire.tap("A reason against")
    await umpire.type("The reason", "Too few men")
    await umpire.tap("Said by: Tarsk", "Give it the floor")
    assert room.floor.reasons == (Reason("Too few men", "Tarsk", against=True),)
    await umpire.tap("No die", "Allow")
    assert room.watcher.game.war.situation.facts[-1].text == "Guard the dam."


async def place_of_the_field(player):
    """Flutter keeps a field's focus for as long as the keys above it stay."""
    return [c.key for c in await drawn(player.session) if isinstance(c, ft.Control) and c.key]


@in_a_room
async def test_nobody_elses_step_disturbs_typing_not_even_a_teammates(room):
    mayor = await screen_of(room.mayor, routes.PROPOSE("Mayor"))
    await mayor.type("What happens", "Dig a we")
    before, order = await place_of_the_field(mayor), await room.debate()
    await send(room.deputy, AddReason(order, Reason("It is too late", "Mayor", True)))
    assert await mayor.value("What happens") == "Dig a we"
    assert await place_of_the_field(mayor) == before
    await mayor.tap("The floor is with President")
    await mayor.type("Your reason", "The wells are d")
    before = await place_of_the_field(mayor)
    await send(room.deputy, AddReason(order, Reason("It is too soon", "Mayor", True)))
    assert await mayor.value("Your reason") == "The wells are d"
    assert await place_of_the_field(mayor) == before


@in_a_room
async def test_the_umpires_list_stays_where_it_is_as_reasons_are_tapped(room):
    await room.debate()
    umpire = await screen_of(room.umpire, routes.FLOOR())
    before = await place_of_the_field(umpire)
    await umpire.tap("For: The law")
    assert await place_of_the_field(umpire) == before


@in_a_room
async def test_a_teams_words_are_never_lost_silently(room):
    order = await room.debate()
    one, other = [await screen_of(p, routes.FLOOR()) for p in (room.mayor, room.deputy)]
    await one.type("Your reason", "One")
    await other.type("Your reason", "Other")
    await asyncio.gather(*[(await key_as_drawn(p, "For it"))() for p in (one, other)])
    assert [reason.text for reason in room.floor.reasons[1:]] == ["One", "Other"]
    await one.tap("Undo")
    assert "Taken back: Other" in await other.words()
    await other.tap("Send it again")
    assert "Taken back" not in await other.words()
    await one.type("Your reason", "Too late")
    late = await key_as_drawn(one, "Against it")
    await send(room.umpire, JudgeOrder(order, "It", Finding(method=PROS_AND_CONS)), 3, 3)
    await late()
    assert "no longer has the floor" in await one.words()
    assert "Not sent, and kept for the next debate: Too late" in await one.words()
    await room.umpire.undo()
    assert await one.value("Your reason") == "Too late"


@in_a_room
async def test_votes_are_unseen_one_to_a_seat_and_the_umpire_need_not_wait(room):
    order = await room.debate(VOTE)
    phones = (room.umpire, room.mayor, room.deputy, room.farmers)
    umpire, mayor, deputy, farmers = [await screen_of(p, routes.FLOOR()) for p in phones]
    assert "You are needed to vote" in await mayor.words()
    crossing = await key_as_drawn(deputy, "Remote, 11+ on 2D6 · 8%")
    await mayor.tap("Likely")
    await crossing()
    assert "Another phone in your seat has just voted Likely" in await deputy.words()
    await deputy.tap("Unlikely")
    await farmers.tap("Almost certain")
    assert room.farmers.game.war.floor.votes == {"Mayor": UNSEEN, "Farmers": 5}
    assert room.watcher.game.war.floor.votes == {"Mayor": UNSEEN, "Farmers": UNSEEN}
    assert "likely" not in (await log_of(room.farmers) + await umpire.words()).lower()
    assert "Yet to vote: President." in await umpire.words()
    assert "Waiting for President to vote" in await mayor.words()
    await umpire.tap("Roll")
    assert "Voted Unlikely, the median of 1 Unlikely, 1 Almost certain" in await farmers.words()
    await refused("no longer has the floor", send(room.president, CastVote(order, "President", 1)))


@in_a_room
async def test_a_vote_that_comes_while_real_dice_are_entered_asks_for_the_roll_again(room):
    order = await room.debate(VOTE)
    await send(room.mayor, CastVote(order, "Mayor", 4))
    umpire = await screen_of(room.umpire, routes.FLOOR())
    await umpire.tap("Real dice", "Roll")
    await send(room.farmers, CastVote(order, "Farmers", 3))
    await umpire.run(lambda: umpire.app.sender.answer(1))
    assert "Roll again" in await umpire.words()
    assert room.floor


@in_a_room
async def test_a_seat_speaks_and_votes_only_for_itself_and_the_chair_is_the_umpires(room):
    order, key = await room.debate(VOTE), "+The law allows it"
    for command in (CastVote(order, "Farmers", 1), AddReason(order, Reason("No", "Farmers"))):
        await refused("for Farmers to do", send(room.mayor, command))
        await refused("You are watching", send(room.watcher, command))
    await refused("for Farmers to do", send(room.umpire, CastVote(order, "Farmers", 1)))
    for command in (
        AddReason(order, Reason("As the umpire")), CastVote(order, "", 1), WeighReason(order, key, True),
        StrikeReason(order, key), ChooseMethod(order, "leverage"), PutAside(order), SetCountdown(60),
        GiveFloor(NOW, order), WithdrawOrder(order), JudgeOrder(order, "It", Finding(method=VOTE)),
    ):  # fmt: skip
        await refused("for the umpire to do", send(room.president, command))
    await send(room.mayor, AddReason(order, Reason("Mine", "Mayor", fact="made up", strong=True)))
    assert room.floor.reasons[-1] == Reason("Mine", "Mayor")


@in_a_room
async def test_a_secret_proposal_on_the_floor_is_only_for_those_who_know_it(room):
    mayor, farmers = [await screen_of(p, routes.DICE()) for p in (room.mayor, room.farmers)]
    order = await room.debate(VOTE, known_to=("Mayor",))
    await say(mayor, "Hush money", "For it")
    await send(room.umpire, StrikeReason(order, "+Hush money"))
    assert "Yet to vote: President and Mayor." in await mayor.words()
    assert farmers.app.nav.route == routes.DICE()
    for phone in (room.farmers, room.watcher):
        known = repr(phone.game) + await log_of(phone)
        assert [word for word in ("Hush", "Ration", "The law") if word in known] == []
    await refused("no longer has the floor", send(room.farmers, CastVote(order, "Farmers", 1)))


@in_a_room
async def test_a_debate_outlasts_a_restart_and_being_put_aside_but_not_its_move(room):
    first = await room.debate(VOTE)
    await send(room.mayor, CastVote(first, "Mayor", 2))
    await send(room.umpire, SetCountdown(60))
    debated, restarted = room.floor, await LiveTable.open("ACFGHJ", Library(room.shelf))
    assert restarted.table.game.war.floor == debated
    assert restarted.table.game.war.countdown.seconds == 60
    assert await room.debate() != first
    await send(room.umpire, GiveFloor(NOW, first))
    assert room.floor == debated
    await send(room.umpire, EndMove(NOW), allow=True)
    war = room.umpire.game.war
    assert (war.floor, war.debates, war.countdown) == (None, (), None)


@in_a_room
async def test_a_reason_that_cannot_be_added_says_why_and_stays_in_its_field(room):
    order = await room.debate()
    for n in range(20):
        await send(room.farmers, AddReason(order, Reason(f"No {n}", "Farmers", True)))
    mayor = await screen_of(room.mayor, routes.FLOOR())
    await send(room.umpire, StrikeReason(order, "+The law allows it"))
    for words, side, why in (
        ("  ", "For it", "Type the reason first"),
        ("No  3", "Against it", "given already"),
        ("One more", "Against it", "20 reasons"),
        ("The law allows it", "For it", "struck that reason out"),
        ("x" * 821, "For it", "820"),
    ):
        await say(mayor, words, side)
        assert why in await mayor.words()
        assert await mayor.value("Your reason") == words


@in_a_room
async def test_each_page_is_told_of_a_countdown_once_and_it_ends_with_the_roll(room):
    order = await room.debate()
    umpire, big = (
        await screen_of(room.umpire, routes.FLOOR()),
        await screen_of(room.watcher, "/log"),
    )
    await umpire.tap("Countdown", "2 minutes")
    await send(room.mayor, AddReason(order, Reason("No", "Mayor")))
    late = await screen_of(room.farmers, routes.DICE())
    await umpire.tap("Roll")
    for player in (umpire, big, late):
        left, stopped = (o[1] for o in player.app.device.orders if o[0] == "countdown")
        assert (60 < left <= 120, stopped) == (True, None)


@in_a_room
async def test_a_secret_that_is_held_after_its_debate_keeps_the_reasons(room):
    order = await room.debate(known_to=("Mayor",))
    await send(room.mayor, AddReason(order, Reason("It will leak", "Mayor", True)))
    umpire = await screen_of(room.umpire, routes.FLOOR())
    assert "It will leak" not in await umpire.words()
    await umpire.tap("Show it")
    await umpire.type("Hold it until (optional)", "The dam is taken")
    await umpire.tap("Hold")
    (held,) = room.live.table.game.war.held
    assert Reason("It will leak", "Mayor", True) in held.order.reasons
    assert room.floor is None


@in_a_room
async def test_the_table_bar_leads_to_the_debrief(room):
    umpire = await screen_of(room.umpire, routes.STORY())
    mayor = await screen_of(room.mayor, routes.DICE())
    await umpire.tap("Debrief", "Reveal all")
    await mayor.run(lambda: None)
    await mayor.tap("The debrief is on")
    assert mayor.app.nav.route == routes.WAR()
