"""Proposals and the situation, as the log, the story and the reports tell them."""

import csv
import io
import re

import pytest

from companion.games.state.argued import Reason, Reasoning
from companion.games.state.forces import Nation
from companion.games.state.orders import Consequence
from companion.games.state.war import War
from companion.games.war.follow_ups import FollowUp
from companion.games.war.moves import EndMove
from companion.games.war.proposals import Propose
from companion.games.war.rivals import JudgeRival, SettleRivals
from companion.games.war.situation.facts import EndFact, SetFact
from companion.games.war.situation.tracks import RemoveTrack, SetTrack
from companion.reports.bulletin import briefing, bulletin
from companion.reports.diary import diary
from companion.reports.figures import track_figures
from companion.reports.plain import strengths_csv
from companion.reports.standing import facts_at
from companion.rules.methods import Finding
from companion.words.log.story import passages
from companion.words.war import WRITTEN
from tests.games.harbour import HARBOUR
from tests.games.playing import NOW, Play

WON, LOST = (Finding(method="leverage", allows=allows) for allows in (True, False))
LANDING = Reasoning("Land the grain", "The town is fed", ("We own the cranes",))


def harbour():
    return Play("war", HARBOUR)


def told(game):
    return passages(game.war.deeds, brief=True)


def test_a_proposal_is_one_passage_with_all_that_was_said_and_added_later():
    game = harbour()
    reasons = (
        Reason("A cruiser lies off", fact="cruiser", strong=True),
        Reason("Our pickets hold the gates.", "dock", against=True),
    )
    grain = (Consequence("track", "grain", by=2),)
    line = game(
        Propose(
            NOW, "board", WRITTEN, None, WON, words=LANDING, reasons=reasons, consequences=grain
        )
    )
    assert "Against: Our pickets hold the gates (Dockers)." in line
    first = game.war.deeds[0].event.id
    game(Propose(NOW, "dock", "A strike", None, LOST))
    game(FollowUp(NOW, first, "Two cranes fell", (Consequence("end of a fact", "cruiser"),)))
    assert "A cruiser lies off (an established fact, strong)." in passages(game.war.deeds)[0]
    assert told(game) == [
        "Proposal by Board: Land the grain, so that the town is fed."
        " For: We own the cranes; A cruiser lies off."
        " Against: Our pickets hold the gates (Dockers). The proposal succeeds."
        " What happened: Two cranes fell. Grain: from 4 to 6. No longer true: A cruiser lies off.",
        "Proposal by Dockers: A strike. The proposal fails.",
    ]


@pytest.mark.parametrize("title", [WRITTEN, "Land the grain", "Land the…"])
def test_words_that_become_a_fact_are_said_once(title):
    game = harbour()
    line = game(Propose(NOW, "board", title, None, WON, words=LANDING))
    (passage,) = told(game)
    assert passage.count("Land the") == line.count("Land the") == 1
    assert passage.count("is fed") == line.count("is fed") == 1
    assert passage.endswith("It stands as a fact.")


@pytest.mark.parametrize(
    ("result", "words"),
    [
        ("Castell is fed", "Sail, so that Castell is fed."),
        ("IT works again", "Sail, so that IT works again."),
        ("Victory", "Sail. Intended result: Victory."),
    ],
)
def test_a_result_joins_its_action_where_it_can(result, words):
    game = harbour()
    game(Propose(NOW, "board", WRITTEN, None, LOST, words=Reasoning("Sail.", result)))
    assert told(game) == [f"Proposal by Board: {words} The proposal fails."]


def test_a_roll_off_is_one_passage_with_what_its_winner_brings_about():
    game = harbour()
    for nation, by in (("board", 2), ("dock", -2)):
        grain = (Consequence("track", "grain", by=by),)
        game(JudgeRival(Propose(NOW, nation, "The ships", None, WON, consequences=grain)))
    game(SettleRivals(NOW), 1, 1, 6, 6)
    assert told(game)[2].endswith("The proposal by Dockers prevails. Grain: from 4 to 2.")


def test_a_campaign_with_no_armies_or_map_has_no_talk_of_them():
    game = harbour()
    lines = [game(EndMove(NOW)), game(EndMove(NOW, last=True))]
    page = re.sub(r"(?s)<style>.*</style>", "", diary(game.game))
    lines += [page, strengths_csv(game.game), *(bulletin(game.game, c) for c in game.war.story)]
    unwanted = r"(?i)\b(war|men|losses|strength|land|nations?|map|nothing was done|rules)\b"
    assert re.findall(unwanted, " ".join(lines)) == []
    assert "Time passes. Grain: from 3 to 2." in page
    assert "The port is shut." in page


def test_the_bulletin_has_the_situation_and_only_its_reader_gets_a_briefing():
    game = harbour()
    assert "The port is shut." in bulletin(game.game, game.war.now)
    game(SetFact("The bank has failed"))
    game(EndMove(NOW))
    game(SetFact("The mayor has fled"))
    ended = game.war.chapters[-1]
    assert bulletin(game.game, ended).split("\n\n")[1:] == [
        "• Time passes. Grain: from 4 to 3.",
        "Grain: 3 (on a scale of 0 to 8)\nUnrest: -1 (on a scale of -3 to +3)",
        "Still true:\n• A cruiser lies off.\n• The bank has failed.",
    ]
    assert ["You owe" in briefing(game.game, ended, n) for n in game.war.nations] == [True, False]


def test_a_fact_to_come_is_in_no_report_until_its_move():
    def reports():
        return diary(game.game) + "".join(bulletin(game.game, c) for c in game.war.story)

    game = harbour()
    game(EndMove(NOW))
    assert "storm" not in game(SetFact("A great storm breaks", id="storm"))
    assert not re.search("storm|prepares", reports())
    game(EndMove(NOW))
    assert "Now true: A great storm breaks." in reports()


def test_each_move_has_the_facts_that_were_true_at_its_end():
    game = harbour()
    game(Propose(NOW, "board", WRITTEN, None, WON, words=Reasoning("Grain lands")))
    game(EndMove(NOW))
    game(EndFact("cruiser"))
    assert [[fact.text for fact in facts_at(game.war, c)] for c in game.war.story] == [
        ["A cruiser lies off"],
        ["A cruiser lies off", "Grain lands."],
        ["Grain lands."],
    ]


def test_a_track_is_charted_for_the_moves_in_which_it_was_kept():
    game = harbour()
    game(EndMove(NOW))
    game(RemoveTrack("grain"))
    game(SetTrack("=1+1", 0, 3, 1))
    assert [table.scale for table in track_figures(game.war)] == [(0, 8), (-3, 3), (0, 3)]
    assert list(csv.reader(io.StringIO(strengths_csv(game.game)[1:]))) == [
        ["Track", "Grain", "Unrest", "'=1+1"],
        ["Start", "4", "-1", ""],
        ["Move 1", "3", "-1", ""],
        ["Move 2", "", "-1", "1"],
    ]


def test_players_words_stay_text_in_the_diary():
    said = [f"<b>{n}" for n in range(8)]
    war = War((Nation("a", "A", "A", briefing=said[0]),), (), background=said[1])
    game, reason = Play("war", war), Reason(said[2], against=True)
    game(SetTrack(said[3], 0, 3, 1))
    game(Propose(NOW, "a", said[4], None, WON, words=Reasoning(said[5]), reasons=(reason,)))
    game(FollowUp(NOW, game.war.deeds[0].event.id, said[6], (Consequence("fact", words=said[7]),)))
    page = diary(game.game)
    assert "<b>" not in page
    assert set(re.findall(r"&lt;b&gt;(\d)", page)) == set("01234567")
