"""Secrets as people meet them: made, held, folded away on the umpire's phone, and revealed."""

import asyncio

import flet as ft

from companion.games.core.opening import begin, open_game
from companion.games.state.argued import Reasoning
from companion.games.state.orders import WrittenOrder
from companion.games.war.moves import EndMove
from companion.games.war.orders import QueueOrders
from companion.games.war.proposals import Propose
from companion.games.war.situation.facts import SetFact
from companion.games.war.situation.markers import SetMarker
from companion.games.war.situation.tracks import SetTrack
from companion.rules.methods import PROS_AND_CONS, Finding
from companion.scenarios.built_in import scenarios
from companion.scenarios.examples import example_war
from companion.ui.app import folding, routes
from tests.ui.screenless import drawn, play

ALLOWED = Finding(method=PROS_AND_CONS, allows=True)


def crisis():
    return begin(open_game("Ours", "war", scenarios()["The Dry Year"]))


async def plant(p):
    war, mayor = p.app.game.the_war, ("Mayor",)
    await p.send(
        Propose(
            1, "Mayor", "MARK bribe", None, ALLOWED, words=Reasoning("MARK bribe"), known_to=mayor
        )
    )
    await p.send(SetFact("MARK loan", known_to=mayor))
    await p.send(SetTrack("MARK debt", 0, 3, 1, known_to=mayor))
    await p.send(SetMarker("MARK guns", war.places[0].id, known_to=mayor))
    await p.send(SetFact("MARK coup", known_to=()))


async def everything(p):
    for _ in range(3):  # the log is read once it is first drawn
        shown = await drawn(p.session)
    spans = (span.text for c in shown if isinstance(c, ft.Text) for span in c.spans or ())
    return "\n".join([await p.words(), await p.labels(), *filter(None, spans)])


def test_no_screen_of_the_umpires_shows_a_secret_until_asked():
    async def story(p, app):
        await plant(p)
        order = WrittenOrder("Army", "other", words=Reasoning("MARK plot"), known_to=("Army",))
        await p.send(QueueOrders(1, (order,)))
        war = app.table.game.the_war
        screens = [
            *(route() for route in routes.ROUTES if "*" not in route.pattern),
            routes.JUDGE_ORDER(war.orders[0].id),
            routes.FACT(war.situation.facts[-1].id),
            routes.PROPOSE("Mayor"),
        ]
        for screen in screens:
            await p.go(screen)
            assert "MARK" not in await everything(p), screen
        await p.go(routes.WAR())
        await p.tap("Undo", "Undo")
        assert "MARK" not in await everything(p)
        await p.tap("Show secrets")
        for screen in (routes.WAR(), routes.STORY(), routes.LOG(), routes.VERDICT()):
            await p.go(screen)
            assert "MARK" in await everything(p), screen
        await p.tap("Undo", "Hide secrets")
        assert "MARK" not in await everything(p)

    play(crisis, routes.WAR(), story)


def test_the_switch_lapses_when_the_phone_is_left_alone(monkeypatch):
    async def story(p, app):
        await p.tap("Show secrets")
        assert "Secret: known to President and Redrock" in await p.words()
        monkeypatch.setattr(folding, "IDLE", 0)
        await p.run(app.folding.show)
        await asyncio.sleep(0.01)
        assert "President's letter" not in await p.words()

    play(crisis, routes.WAR(), story)


def test_a_war_with_only_aims_has_no_switch():
    async def story(p, app):
        assert "secrets" not in await p.words()
        assert app.game is app.table.game

    play(example_war, routes.WAR(), story)


def test_a_secret_is_in_view_while_it_is_judged_then_folds_and_is_revealed_in_one_tap():
    async def story(p, app):
        await p.type("What happens", "We secretly buy the MARK")
        assert "It says “secretly”, but it will be known to all." in await p.words()
        await p.tap("Known to all", "Known to Army", "No die", "Allow")
        assert "Secret: known to Mayor and Army" in await p.words()
        assert "MARK" in await p.words()
        await p.tap("Done")
        assert "MARK" not in await everything(p)
        await p.tap("Reveal…", "Reveal a proposal")
        await p.go(routes.STORY())
        assert not app.home.unfolded
        assert "buy the MARK" in await p.words()

    play(crisis, routes.PROPOSE("Mayor"), story)


def test_a_secret_proposal_offers_only_the_secrets_that_its_proposer_knows():
    async def story(p, app):
        for nation, knows in (("Mayor", False), ("Redrock", True)):
            await p.go(routes.PROPOSE(nation))
            assert "President's letter" not in await p.words()
            await p.tap("Known to all")
            assert ("President's letter" in await p.words()) == knows

    play(crisis, routes.WAR(), story)


def test_a_secret_draft_is_folded_away_too():
    async def story(p, app):
        await p.tap("Known to all")
        await p.type("What happens", "MARK")
        await p.reload()
        assert "What happens" not in await everything(p)
        await p.tap("Show it")
        assert await p.value("What happens") == "MARK"

    play(crisis, routes.PROPOSE("Mayor"), story)


def test_a_held_proposal_outlasts_its_move_and_is_not_the_next_moves_proposal():
    async def story(p, app):
        await p.tap("Known to all")
        await p.type("What happens", "MARK ambush")
        await p.type("Hold it until", "MARK march")
        await p.tap("Hold it")
        assert "MARK" not in await everything(p)
        assert app.game.the_war.acted == ("Mayor",)
        await p.tap("End move")
        assert app.game.the_war.move == 2
        assert not app.game.the_war.heard_from
        await p.tap("Orders", "Mayor: a secret proposal")
        assert "Trigger: MARK march" in await p.words()
        await p.tap("Secret", "No die", "Allow", "Done")
        war = app.game.the_war
        assert (war.held, war.acted) == ((), ())
        assert "MARK ambush" in await p.words()

    play(crisis, routes.PROPOSE("Mayor"), story)


def test_a_pasted_secret_is_queued_as_one_and_can_be_held():
    async def story(p, app):
        await p.type("Players' messages", "Mayor: we secretly buy it, because we can")
        await p.tap("In secret", "Known to Army", "Queue them")
        (queued,) = app.table.game.the_war.queue
        assert queued.order.known_to == ("Army", "Mayor")
        await p.tap("Mayor: a secret proposal")
        await p.type("Hold it until", "The election")
        await p.tap("Hold it")
        war = app.table.game.the_war
        assert not war.queue
        assert [(q.order.trigger, q.order.words) for q in war.held] == [
            ("The election", queued.order.words)
        ]

    play(crisis, routes.PASTE_ORDERS(), story)


def test_a_form_makes_a_secret_and_an_edit_keeps_it():
    async def story(p, app):
        await p.tap("Add a fact")
        await p.type("What is true", "MARK")
        await p.tap("Known to all", "Save")
        assert "Secret: known to the umpire alone" in await p.words()
        await p.tap("MARK")
        await p.type("What is true", "MARK two")
        await p.tap("Save")
        fact = app.table.game.the_war.situation.facts[-1]
        assert (fact.text, fact.known_to) == ("MARK two", ())

    play(crisis, routes.WAR(), story)


def test_what_is_sent_away_has_only_its_readers_view_even_while_secrets_show():
    async def story(p, app):
        await plant(p)
        await p.send(EndMove(1))
        await p.tap("Show secrets")
        await p.go(routes.BULLETIN())
        await p.tap("Copy", "Save the map", "For: Army", "Copy", "Save the map")
        await p.go(routes.SET_UP())
        await p.tap("Share as a scenario")
        sent = str(app.device.orders)
        assert "Reservoir" in sent
        assert not any(mark in sent for mark in ("MARK", "Redrock holds", "Rice"))
        await p.tap("Hide secrets", "Umpire's copy")
        assert "Redrock holds" in str(app.device.orders)
        await p.go(routes.BULLETIN())
        await p.tap("For: Mayor")
        told = await p.words()
        assert all(f"MARK {mark}" in told for mark in ("bribe", "loan", "debt", "guns"))
        assert "MARK coup" not in told

    play(crisis, routes.WAR(), story)


def test_a_cited_secret_is_not_given_away_without_a_word():
    async def story(p, app):
        await p.send(SetFact("MARK loan", known_to=("Mayor",)))
        await p.tap("Situation", "Mayor proposes", "Known to all", "Cite: MARK loan")
        assert "cites a secret" not in await p.words()
        await p.tap("Known to Army")
        assert "It cites a secret fact, which Army will read." in await p.words()
        await p.tap("Secret")
        assert "It cites a secret fact, which everyone will read." in await p.words()
        await p.tap("Take out: MARK loan", "Cite: The mine draws")
        assert "cites a secret" not in await p.words()
        await p.tap("Known to all", "Cite: MARK loan", "Roll")
        warning = "It cites a secret fact, which everyone will read if you reveal it."
        assert warning in await p.words()
        await p.tap("Reveal…")
        assert warning in await p.words()

    play(crisis, routes.WAR(), story)


def test_enter_in_a_proposals_field_does_not_roll_it():
    async def story(p, app):
        await p.tap("Situation", "Mayor proposes", "In your own words")
        await p.type("Action", "We march")
        for key, acted in (("enter in a field", ()), ("enter", ("Mayor",))):
            app.hear({"key": key})
            for _ in range(50):
                await asyncio.sleep(0)
            await p.run(lambda: None)
            assert app.game.the_war.acted == acted

    play(crisis, routes.WAR(), story)
