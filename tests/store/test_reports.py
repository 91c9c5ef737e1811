import csv
import io
import re

from companion.games.battle.arguments import Argue, GradeArgument
from companion.games.battle.lifecycle import StartBattle
from companion.games.core.opening import RenameGame
from companion.games.effects.amending import Amend
from companion.games.state.argued import Reasoning
from companion.games.war.moves import EndMove
from companion.games.war.muster import RaiseArmy
from companion.games.war.setup import SetNation
from companion.games.war.strength import LoseMen
from companion.reports.bulletin import briefing, bulletin
from companion.reports.diary import diary
from companion.reports.plain import file_name, strengths_csv
from companion.rules.changes import change_from
from companion.scenarios.built_in import own_war
from tests.games.playing import NOW, Play

NAME = "<b>Üsküb</b>"


def war():
    game = Play("war", own_war())
    for command in (
        RenameGame(NAME), SetNation("=1+1", "Red", id="red"), SetNation(NAME, "Blue", aims=NAME, id="blue"),
        RaiseArmy("red", 100_000, "west", NAME), LoseMen("id0", 20_000), EndMove(NOW),
        StartBattle(((NAME, NAME), ("B", "B"))),
    ):  # fmt: skip
        game(command)
    game(Argue(NOW, game.battle.active))
    game(GradeArgument(NOW, "Strong", reasoning=Reasoning(NAME, "Won")), 6)
    game(Amend(change_from("words", NAME), argument=game.battle.unclaimed[0]))
    return game.game


def test_the_diary_tells_the_story_and_keeps_names_as_text():
    page = diary(war())
    for part in (
        "Move 1",
        "loses 20,000 men",
        "Strong, won",
        "Result: Won.",
        "In force",
        "<svg",
        "80,000",
        "Bob Cordery",
    ):
        assert part in page
    assert "<h1>&lt;b&gt;Üsküb&lt;/b&gt;</h1>" in page
    assert not re.search(r'<b>|src=|href="(?!#|data:)|url\(|<script', page)


def test_the_csv_keeps_a_formula_as_text():
    assert list(csv.reader(io.StringIO(strengths_csv(war()).removeprefix("\ufeff")))) == [
        ["Strength in men", "'=1+1", NAME],
        ["Start", "100000", "0"],
        ["Move 1", "80000", "0"],
        ["Move 2", "80000", "0"],
    ]


def test_a_file_name_has_no_path_in_it():
    assert re.fullmatch(r"b-Üsküb-b-\d{4}-\d\d-\d\d\.csv", file_name(f"../{NAME}", "csv"))
    assert file_name("🐎", "csv").startswith("game-")


def test_aims_that_were_changed_in_the_move_reach_only_their_nations_briefing():
    game = Play("war", own_war())
    game(SetNation("Redland", "Red", aims="Burn the mill", id="red"))
    game(EndMove(NOW))
    game(SetNation("Redland", "Red", aims="Seize the ford", id="red"))
    told = [
        bulletin(game.game, game.war.now),
        *(briefing(game.game, game.war.now, game.war.nation(each)) for each in ("blue", "red")),
    ]
    assert "The umpire briefs Redland in private." in told[0]
    found = [set(re.findall("the mill|the ford", each)) for each in told]
    assert found == [set(), set(), {"the ford"}]
