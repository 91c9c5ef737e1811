"""A proposal's reasons and consequences, from its screen to the verdict's."""

from dataclasses import replace

import pytest

from companion.games.core.opening import begin, open_game
from companion.games.refusals import ImpossibleError
from companion.games.state.argued import Reason, Reasoning
from companion.games.state.orders import Consequence, WrittenOrder
from companion.games.state.situation import Fact, Marker, Situation, Track
from companion.games.war.follow_ups import FollowUp, latest_proposal
from companion.games.war.orders import JudgeOrder, QueueOrders
from companion.games.war.proposals import Propose
from companion.games.war.situation.facts import SetFact
from companion.games.war.situation.tracks import SetTrack
from companion.reading.orders.pastes import read_orders
from companion.rules.methods import Finding
from companion.rules.verdicts import Verdict
from companion.scenarios.built_in import scenarios
from companion.ui.app import routes
from companion.ui.parts.picked_up import pick_up
from companion.words.orders import write_orders
from tests.store.running import run
from tests.table.seated import seated, send
from tests.table.test_seats import screen_of
from tests.ui.screenless import play

BALKANS = scenarios()["First Balkan War"]
WAR = replace(
    BALKANS,
    options=replace(BALKANS.options, method="pros and cons"),
    situation=Situation(
        (Track("unrest", "Unrest", -3, 3, 0),),
        (Fact("rain", "It rains: hard"), Fact("coup", "A coup", from_move=3)),
        (Marker("king", "The King", "nis", "Serbia"),),
    ),
)
ALLOW = ("No die", "Allow")
EVERY_KIND = (
    Consequence("track", "unrest", by=-2),
    Consequence("fact", words="Peace: “at last”"),
    Consequence("end of a fact", "rain"),
    Consequence("marker", words="Depot: north", place="nis"),
    Consequence("marker", "king", place="sofia"),
    Consequence("end of a marker", "king"),
    Consequence("holder", "Serbia", place="kosovo"),
    Consequence("holder", "", place="uskub"),
    Consequence("side", "Greece", ""),
    Consequence("side", "Montenegro", "Third: way"),
)


def proposing(story, route="/campaign/other/Serbia"):
    play(lambda: begin(open_game("Ours", "war", WAR)), route, story)


def proposed(app):
    return latest_proposal(app.game.war).event


def test_every_kind_of_change_is_previewed_carried_out_and_undone_in_one_step():
    async def story(player, app):
        before = app.game.war
        await player.tap("A change", "Move a track", "Raise unrest", "Raise unrest", "New marker")
        await player.type("The marker's name", "Depot")
        await player.tap("Place: Niš", "Move a marker", "Marker: The King", "Place: Sofia")
        await player.tap("Change a holder", "Place: Kosovo", "Held by: Serbia")
        await player.tap("Change a side", "Who: Greece", "Side: Neutral")
        await player.tap("End a fact", "Fact: It rains", "New fact")
        await player.type("What becomes true", "The roads dry")
        await player.tap("An army's order", "Order: March", "Force: 2nd Army", "Niš")
        assert "Unrest: from 0 to +2" in await player.words()
        assert app.game.war == before
        await player.tap(*ALLOW)
        war = app.game.war
        assert war.situation.track("unrest").value == 2
        assert [fact.text for fact in war.situation.true_in(1)] == ["The roads dry"]
        assert {m.name: m.at for m in war.situation.markers} == {
            "The King": "sofia",
            "Depot": "nis",
        }
        assert (war.holders["kosovo"], war.nation("Greece").side) == ("Serbia", "")
        assert war.army("Serbia-2").place == "nis"
        assert "Unrest at +2" in await player.words()
        await player.tap("Undo")
        assert app.game.war == before

    proposing(story)


def test_half_a_change_stops_the_roll_until_it_is_left_out():
    async def story(player, app):
        await player.tap("A change", "New marker", "Place: Niš", "Roll")
        assert "The change needs its name." in await player.words()
        assert not app.game.war.acted
        await player.tap("Leave it out", "Roll")
        assert app.game.war.acted == ("Serbia",)

    proposing(story)


def test_strong_reasons_are_counted_and_one_still_being_typed_is_kept():
    async def story(player, app):
        assert "A coup" not in await player.words()
        await player.tap("Cite against: It rains", "Against: It rains", "A reason for")
        await player.type("The reason", "We are many")
        await player.tap("A reason against", "For: We are many", "Stronger", "Said by: Turkey")
        await player.type("The reason", "We hold the pass")
        await player.tap("Roll")
        assert proposed(app).assessment.given == (2, 1)
        assert proposed(app).reasons == (
            Reason("It rains: hard", "", True, "rain", True),
            Reason("We are many", "Serbia", strong=True),
            Reason("We hold the pass", "Turkey", True),
        )
        await player.go(routes.PROPOSE("Serbia"))
        assert "We are many" not in await player.words()

    proposing(story)


def test_a_failure_changes_only_what_the_umpire_then_adds():
    async def story(player, app):
        await player.type("What happens", "We seize the bridge")
        await player.tap("No die", "Refuse")
        assert app.game.war.situation == WAR.situation
        assert "Write what is now true" not in await player.words()
        await player.type("Say what happened", "The crowd turns")
        await player.tap("A change", "Move a track", "Lower unrest", "Next")
        assert app.nav.route == routes.PROPOSE(WAR.at_war[0].id)
        assert app.game.war.situation.track("unrest").value == -1
        await player.go(routes.VERDICT())
        assert "What happened: The crowd turns" in await player.words()

    proposing(story)


def test_a_march_from_the_map_is_judged_by_the_usual_method():
    async def story(player, app):
        await player.run(lambda: pick_up(app, "Serbia-2", "sofia"))
        await player.tap("Stronger", "Roll")
        assert proposed(app).assessment.why == "1 for, 0 against"

    proposing(story, "/campaign")


def test_a_written_order_is_judged_with_its_reasons_and_as_the_umpire_changes_it():
    order = WrittenOrder(
        "Serbia",
        "other",
        words=Reasoning("We calm the town", reasons=("We have bread",)),
        reasons=(Reason("It rains: hard", "Turkey", fact="rain", strong=True),),
        consequences=EVERY_KIND[:2],
    )

    async def story(player, app):
        await player.send(QueueOrders(1, (order,)))
        assert app.game.war.situation == WAR.situation
        await player.go(routes.JUDGE_ORDER(app.game.war.queue[0].id))
        assert "Stronger, 0 for" in await player.words()
        await player.tap("Change the order", "Force: 2nd Army")
        await player.tap("For: We have bread", "Take out: Fact", *ALLOW)
        assert app.game.war.situation.track("unrest").value == -2
        assert app.game.war.situation.facts == WAR.situation.facts
        assert proposed(app).words.reasons == ()
        assert proposed(app).reasons == (
            Reason("We have bread", "Serbia", strong=True),
            Reason("It rains: hard", "Serbia", fact="rain"),
        )

    proposing(story)


def test_a_message_keeps_its_reasons_and_every_kind_of_consequence():
    reasons = Reason("It rains: hard", "Serbia", fact="rain"), Reason("“Cost”", "Serbia", True)
    order = WrittenOrder("Serbia", "other", reasons=reasons, consequences=EVERY_KIND)
    message = write_orders(WAR, [order])
    (read,) = read_orders(message, WAR).orders
    assert read.order == order
    for old, new, why in (("Unrest", "Calm", "no track called"), ("-2", "two", "not a move")):
        (read,) = read_orders(message.replace(old, new), WAR).orders
        assert read.order is None
        assert why in str(read)


def test_a_seat_can_only_ask_for_consequences():
    async def story():
        umpire, first, *_ = await seated("war")
        await send(umpire, SetTrack("Unrest", 0, 3, 0))
        move, (track,) = umpire.game.war.move, umpire.game.war.situation.tracks
        wish, viable = (Consequence("track", track.id, by=2),), Finding(Verdict.VIABLE)
        player = await screen_of(first, routes.PROPOSE(first.seat))
        await player.tap("A change", "Move a track", "Raise unrest", "Raise unrest")
        await player.tap("Send to the umpire")
        assert umpire.game.war.queue[0].order.consequences == wish
        judging = JudgeOrder(umpire.game.war.queue[0].id, "Calm", viable)
        for command in (
            judging,
            Propose(move, first.seat, "Calm", None, viable, consequences=wish),
            FollowUp(move, "any", consequences=wish),
            SetFact("We win"),
        ):
            with pytest.raises(ImpossibleError, match="for the umpire"):
                await send(first, command)
        assert umpire.game.war.situation.tracks == (track,)
        await send(umpire, judging)
        assert umpire.game.war.situation.tracks[0].value == 2

    run(story())
