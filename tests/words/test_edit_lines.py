"""An edit's line says what changed, and no more."""

from html import escape

import pytest

from companion.games.battle.roster import SetOptions, SetPlayer, SetUnit
from companion.games.state.battle import BattleOptions
from companion.games.state.war import WarOptions
from companion.games.war.muster import CorrectArmy, Disband, RaiseArmy, SetNavy
from companion.games.war.setup import SetNation, SetPlace
from companion.games.war.terms import SetTerms
from companion.reports.diary import diary
from companion.words.log.edits import roll_off_words
from companion.words.log.lines import deed_lines
from tests.games.playing import NOW
from tests.games.test_battle import RED, RED_FOOT, battle
from tests.games.test_story import in_move_two
from tests.games.test_war import FIRST


@pytest.mark.parametrize(
    ("edit", "line"),
    [
        (RaiseArmy("Greece", 25_000, "morea"), "Greece's 2nd Army is raised in Morea"),
        (Disband("Greece-1"), "Greece's 1st Army is disbanded in Thessaly, with 50,000 men"),
        (
            CorrectArmy("Greece-1", "1st Army", 40_000, "morea", False),
            "corrected: place from Thessaly to Morea; men from 50,000 to 40,000",
        ),
        (SetNavy("Greece", "ionian", id="Greece-navy"), "place from Aegean to Ionian Sea"),
        (SetNation("France", "League"), "The umpire adds France, on the League side"),
        (
            SetNation("Rumania", "League", id="Rumania"),
            "Now on the League side: Rumania, until now neutral",
        ),
        (
            SetNation("Greece", "League", 15, "Crete", "Greece"),
            "New aims are set for Greece: “Crete”",
        ),
    ],
)
def test_an_edit_says_what_changed_in_the_log_the_story_and_the_diary(edit, line):
    game = in_move_two()
    assert line in game(edit)
    assert line in (deed_lines(game.war.story[-1].deeds))[0]
    assert escape(line) in diary(game.game)


@pytest.mark.parametrize(
    ("make", "edit", "line"),
    [
        (
            battle,
            SetPlayer(NOW, "Crimson", "Red", RED),
            "Changed for Red: name from Red to Crimson.",
        ),
        (
            battle,
            SetUnit(NOW, RED, "Infantry", "Infantry", "Bows", 7, RED_FOOT),
            "Changed for Red Infantry: weapon from Rifles to Bows; full strength from 6 stands to 7 stands.",
        ),
        (battle, SetOptions(NOW, BattleOptions(umpire=True)), "With an umpire: on."),
        (
            in_move_two,
            SetTerms(WarOptions(), 12, FIRST.starts),
            "The options are changed: moves from 9 to 12.",
        ),
        (
            in_move_two,
            SetPlace("Morea", False, (), ("aegean", "ionian"), "morea"),
            "The umpire amends Morea: no longer next to Central Greece.",
        ),
    ],
)
def test_an_edits_line_names_only_what_changed(make, edit, line):
    assert make()(edit) == line


def test_a_nation_that_is_its_own_side_is_named_once():
    assert in_move_two()(SetNation("France", "France")) == "The umpire adds France."


def test_a_roll_off_tells_the_rolls_for_ties_apart():
    first = (("Red", 6), ("Blue", 6), ("Green", 2))
    assert roll_off_words(first[1:], ()) == "Roll-off: Blue 6, Green 2"
    assert roll_off_words((*first, ("Red", 1), ("Blue", 3)), ()) == (
        "Roll-off: Red 6, Blue 6, Green 2; on the ties, Red 1, Blue 3"
    )
