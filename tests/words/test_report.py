"""The diary as a report to hand in, and the CSV of proposals."""

import csv
import html
import io
import re

import pytest

from companion.games.core.flow import Hearing, play
from companion.games.state.argued import Reason, Reasoning
from companion.games.state.orders import WrittenOrder
from companion.games.war.debrief import BeginDebrief, JudgeAim
from companion.games.war.notes import SendNote
from companion.games.war.orders import QueueOrders
from companion.games.war.proposals import Propose
from companion.games.war.secrecy import seen_by
from companion.games.war.setup import SetNation
from companion.games.war.situation.markers import SetMarker
from companion.reports.diary import diary, public_diary
from companion.reports.proposals_csv import proposals_csv
from companion.rules.methods import Finding
from companion.scenarios.built_in import own_war
from tests.games.dry_year import BRIBE, PLOT, dry_year
from tests.games.playing import NOW, Play


def after(game, *commands):
    for command in commands:
        game = play(game, command, Hearing()).game
    return game


@pytest.fixture(scope="module")
def game():
    coup = WrittenOrder("Army", "other", words=Reasoning("We seize the palace"), known_to=())
    note = SendNote("Mayor", "The pipes are known", True)
    return after(dry_year()[-1].game, note, QueueOrders(3, (coup,)))


@pytest.fixture(scope="module")
def debriefed(game):
    verdict = JudgeAim("President", "Win the election.", "not met", "The queues beat us")
    return after(game, BeginDebrief(), verdict)


def read(page):
    return " ".join(html.unescape(re.sub(r"(?s)<svg.*?</svg>|<[^>]+>", " ", page)).split())


def rows(game, separator=","):
    sheet = proposals_csv(game, separator).removeprefix("\ufeff")
    return list(csv.DictReader(io.StringIO(sheet), delimiter=separator))


@pytest.mark.parametrize(
    "told",
    [
        "Against Nobody will queue quietly while the mine drinks for free (Mayor, strong)"
        " Strong reasons: 2 for, 1 against. Chance: 72%. Rolled 4 and 3: total 7 + 1 = 8, needing 7."
        " Succeeded. Now true: Water is rationed in Castell. Reservoir: from 5 to 6.",
        f"{BRIBE}. Succeeded. Tarsk and the umpire in move 3",
        f"{PLOT}. Succeeded. Redrock, Army and the umpire in the debrief",
        # The Farmers' 8% was beaten by a rival, so it did not come off.
        f"shots that came off 28%, by Tarsk in move 2: {BRIBE}. The actors",
        "soldiers out of the Delta. Proposals: 2 made, 1 won.",
        "Win the election. Not met The queues beat us Keep the Reservoir above 0. None given",
        "The pipes are known",
        "We seize the palace. Army and the umpire in the debrief",
    ],
)
def test_the_report_tells(debriefed, told):
    assert told in read(diary(debriefed))


def test_each_version_has_only_what_its_reader_may_know(game, debriefed):
    marks = (BRIBE, PLOT, "Ilse Maron", "Anton Reyk", "pipes are known", "queues beat", "seize")

    def found(page):
        return [mark for mark in marks if mark in page]

    assert found(public_diary(game)) == found(public_diary(debriefed)) == [BRIBE]
    assert found(diary(seen_by("Army", game))) == [BRIBE, PLOT, "Anton Reyk", "seize"]
    assert found(diary(seen_by("Army", debriefed))) == list(marks)
    assert found(proposals_csv(seen_by("Mayor", game))) == [BRIBE]


def test_the_csv_has_a_row_for_each_proposal(game):
    *earlier, bribe, plot, beaten, winner = rows(game, ";")
    assert len(earlier) == 8
    assert bribe == {
        "Move": "2",
        "Actor": "Tarsk",
        "Proposal": f"{BRIBE}.",
        "For": "",
        "Against": "He is honest (strong)\nHe is watched (strong)",
        "Method": "Pros and cons",
        "Judged": "Strong reasons: 0 for, 2 against.",
        "Chance (%)": "28",
        "Dice": "6 and 4: total 10 - 2 = 8, needing 7",
        "Outcome": "Succeeded",
        "Remarks": "",
        "Consequences": "Now true: Done: We bribe the harbour master.",
        "Known to": "Tarsk and the umpire",
        "Came out": "in move 3",
    }
    assert plot["Came out"] == "not yet"
    assert (beaten["Outcome"], winner["Outcome"]) == ("Lost to a rival", "Succeeded")
    assert ["Now true" in row["Consequences"] for row in (beaten, winner)] == [False, True]


def test_players_words_stay_text():
    game = Play("war", own_war())
    game(SetNation("=1+1", "Red", aims="<b>aim", id="red"))
    reasons = (Reason('+"x",<b>'), Reason("@y", against=True))
    words = Reasoning("-2+3")
    game(
        Propose(
            NOW, "red", "", None, Finding(allows=False, method="vote"), words=words, reasons=reasons
        )
    )
    game(BeginDebrief())
    game(JudgeAim("red", "<b>aim", "met", "<b>why"))
    (row,) = rows(game.game)
    cells = [row[name] for name in ("Nation", "Proposal", "For", "Against", "Chance (%)")]
    assert cells == ["'=1+1", "'-2+3.", '\'+"x",<b>', "'@y", ""]
    page = diary(game.game)
    assert "<b>" not in page
    assert page.count("&lt;b&gt;") == 3


def test_a_map_is_drawn_again_only_when_it_has_changed(game):
    moved = after(game, SetMarker("Barricade", game.war.places[0].id))
    assert [diary(each).count(">Fort Ember</text>") for each in (game, moved)] == [1, 2]
