"""The Campaign tab's situation, and its markers on the map."""

from dataclasses import replace
from itertools import combinations

import pytest

from companion.games.core.flow import unfold
from companion.games.core.opening import open_game
from companion.games.state.game import Game
from companion.games.state.situation import MOST_FACTS, Fact, Marker, Situation, Track
from companion.games.state.war import Clash
from companion.games.war.clashes import SendToTable
from companion.games.war.moves import EndMove
from companion.games.war.proposals import Propose
from companion.reports.map_layout import counters_on, markers_on
from companion.reports.map_picture import map_svg
from companion.rules.methods import Finding
from companion.scenarios.built_in import own_war, scenarios
from companion.scenarios.drawing import map_of
from companion.table.home import Home
from companion.table.person import Role
from companion.words.situation import bearing_lines
from tests.games.playing import NOW
from tests.ui.screenless import play

BALKANS = scenarios()["First Balkan War"]
TALKS = replace(own_war(), places=(), holders={}, cards={})
UNREST = Track("unrest", "Unrest", -3, 3, 2)


def opened(war, **situation):
    war = replace(war, situation=Situation(**situation))
    return lambda: [unfold(Game(), [open_game("Ours", "war", war)])]


def test_a_campaign_with_no_map_and_no_armies_opens_on_its_situation():
    async def story(player, app):
        words = await player.words()
        assert "Unrest at +2" in words
        for unused in ("Map", "Armies", "Cards", "Places", "Picking order", "Add a marker"):
            assert unused not in words
        await player.send(Propose(NOW, "red", "", None, Finding(method="pros and cons")), 1, 1)
        assert "Redland proposes, has acted\nBlueland proposes\n" in await player.words()
        await player.tap("Blueland proposes")
        assert app.nav.route == "/campaign/other/blue"

    play(opened(TALKS, tracks=(UNREST,)), "/campaign", story)


def test_a_track_tells_its_latest_change_for_one_move_more():
    async def story(player, _app):
        await player.tap("Raise Unrest", "Raise Unrest")
        assert "Unrest at +3, from -3 to +3, +1 this move\n" in await player.words()
        await player.send(EndMove(NOW))
        assert "Unrest at +3, from -3 to +3, +1 last move\n" in await player.words()
        await player.send(EndMove(NOW))
        assert "Unrest at +3, from -3 to +3\n" in await player.words()

    play(opened(TALKS, tracks=(UNREST,)), "/campaign", story)


def test_a_fact_is_ended_brought_back_and_removed():
    async def story(player, app):
        await player.tap("A truce", "No longer true", "No longer true: 1")
        assert "A truce, Redland, move 1, ended in move 1" in await player.words()
        await player.tap("A truce", "True again")
        assert app.game.war.situation.facts == (Fact("f", "A truce", 1, "red"),)
        await player.tap("A truce", "Remove")
        assert app.game.war.situation.facts == ()

    play(opened(TALKS, facts=(Fact("f", "A truce", 1, "red"),)), "/campaign", story)


def test_the_most_facts_are_paged_and_searched_and_one_more_is_refused():
    async def story(player, _app):
        assert (await player.words()).count("Rumour") == 12
        await player.tap("Next facts")
        assert "13 to 24 of 2,000 facts" in await player.words()
        await player.type("Find a fact", "RUMOUR 777")
        assert (await player.words()).count("Rumour") == 1
        await player.tap("Add a fact")
        await player.type("What is true", "One more")
        await player.tap("Save")
        assert "2,000 facts at most" in await player.words()
        assert await player.value("What is true") == "One more"

    facts = tuple(Fact(str(n), f"Rumour {n}") for n in range(MOST_FACTS))
    play(opened(TALKS, facts=facts), "/campaign", story)


def test_a_seat_only_looks_and_proposes_for_itself(monkeypatch):
    async def story(player, app):
        monkeypatch.setattr(Home, "role", Role(False, "red", False, False))
        await player.run(lambda: None)
        words = await player.words()
        assert "Unrest at +2" in words
        assert "Redland proposes" in words
        for umpires in ("Raise Unrest", "Add a fact", "Blueland proposes"):
            assert umpires not in words
        await player.go("/campaign/track/unrest")
        assert "Save" not in await player.words()

    play(opened(TALKS, tracks=(UNREST,)), "/campaign", story)


def test_a_marker_is_placed_from_its_place_and_then_moved():
    async def story(player, app):
        await player.tap("Place a marker")
        await player.type("Name", "Gordon")
        await player.tap("Save")
        assert "Gordon, At The Frontier" in await player.words()
        await player.tap("Gordon", "At: The East", "Save")
        assert [marker.at for marker in app.game.war.situation.markers] == ["east"]

    play(opened(own_war()), "/campaign/province/frontier", story)


@pytest.mark.parametrize("scale", [0.2, 0.3, 0.6])
def test_a_crowd_of_markers_is_counted_and_covers_no_counter_of_its_place(scale):
    place = BALKANS.armies[0].place
    war = BALKANS.with_situation(markers=tuple(Marker(str(n), "Depot", place) for n in range(9)))
    counters = [c for c in counters_on(war, war.now, map_of(war), scale) if c.place == place]
    *named, rest = tags = markers_on(war, war.now, map_of(war), scale, counters)
    assert rest.words == f"{9 - len(named)} more"
    assert not any(a.box.overlaps(b.box) for a, b in combinations([*counters, *tags], 2))


def test_a_marker_s_name_is_text_in_the_saved_map():
    war = own_war().with_situation(markers=(Marker("m", "<b>Gordon", "east", "red"),))
    assert ">&lt;b&gt;Gordon</text>" in map_svg(war, war.now)


def test_the_judge_at_the_table_is_shown_what_bears_on_the_clash():
    clash = Clash("c", "Open Battle", "adrianople", ("Bulgaria-1", "Turkey-1"))
    situation = {
        "facts": (
            Fact("1", "The forts of adrianople are mined"),
            Fact("2", "Shells are short", 1, "Turkey"),
            Fact("3", "Bulgarian guns are new"),
            Fact("4", "Greece has a loan", 1, "Greece"),
            Fact("5", "Adrianople starves", 2),
            Fact("6", "Adrianople is fed", ended_in=1),
        ),
        "markers": (Marker("m", "Shukri", "adrianople", "Turkey"), Marker("n", "Tsar", "sofia")),
    }
    war = replace(BALKANS, clashes=(clash,))
    bearing = [
        "Here: Shukri (Turkey)",
        "Established: The forts of adrianople are mined",
        "Established: Bulgarian guns are new",
        "Established: Shells are short",
    ]
    assert bearing_lines(war.with_situation(**situation), clash) == bearing

    async def story(player, _app):
        await player.send(SendToTable("c"))
        await player.tap("Bulgaria argues")
        assert "\n".join(bearing) in await player.words()

    play(opened(war, **situation), "/battle", story)
