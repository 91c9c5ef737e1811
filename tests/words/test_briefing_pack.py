"""The briefings as a file to print."""

import re
from dataclasses import replace

import pytest

from companion.games.state.debrief import Debrief
from companion.games.state.forces import Place
from companion.games.state.situation import Fact, Marker, Situation, Track
from companion.games.state.war import WarOptions
from companion.games.war.proposals import Propose
from companion.reports.pack import briefings_to_print
from companion.rules.methods import METHODS, Finding
from tests.games.harbour import HARBOUR
from tests.games.playing import Play

ODDS = {
    "faulty reasons": ("Two faulty reasons", "33%"),
    "strength": ("Average", "50%"),
    "pros and cons": ("1 more against", "8+ on 2D6 · 42%"),
    "leverage": ("Weak leverage", "lower of 2D6 · 25%"),
    "vote": ("Unlikely", "9+ on 2D6 · 28%"),
}


def pages_of(game):
    return briefings_to_print(game).split("<section>")[1:]


@pytest.mark.parametrize("debrief", [None, Debrief(1)])
def test_each_page_has_what_its_reader_knows_and_no_more(debrief):
    situation = Situation(
        (Track("t", "Bribes", 0, 3, 1, known_to=("board",)),),
        (Fact("a", "Mole", known_to=()), Fact("b", "Storm", 3), Fact("c", "Cruiser")),
        (Marker("m", "Cache", "quay", known_to=("dock",)),),
    )
    game = Play("war", replace(HARBOUR, places=(Place("quay", "Quay"),), situation=situation))
    game(Propose(1, "dock", "Sabotage", None, Finding(allows=True, method="vote"), known_to=()))
    pages = pages_of(replace(game.game, war=replace(game.war, debrief=debrief)))
    marks = "port is shut|You owe|Bribes|Mole|Storm|Cruiser|Cache|Sabotage|<svg"
    assert [set(re.findall(marks, page)) for page in pages] == [
        {"port is shut", "You owe", "Bribes"},
        {"port is shut", "Cache", "Sabotage"},
        {"Cruiser", "<svg"},
        set(),
    ]


@pytest.mark.parametrize("method", METHODS)
def test_the_last_page_has_the_odds_of_the_campaigns_method(method):
    page = pages_of(Play("war", replace(HARBOUR, options=WarOptions(method=method))).game)[-1]
    case, odds = ODDS[method]
    assert re.search(rf"<td>{case}</td>\s*<td>[^<]*{re.escape(odds)}</td>", page)


def test_players_words_stay_text():
    mark = "<img src=x>"
    nations = tuple(replace(n, name=mark, aims=mark, briefing=mark) for n in HARBOUR.nations)
    situation = Situation(facts=(Fact("a", mark),))
    war = replace(HARBOUR, nations=nations, background=mark, situation=situation)
    pack = briefings_to_print(replace(Play("war", war).game, name=mark))
    assert "<img" not in pack
    assert "<p>&lt;img src=x&gt;</p>" in pack
