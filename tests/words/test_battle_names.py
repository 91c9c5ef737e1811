"""What is said of a battle holds for any name, singular or plural."""

import re
from contextlib import suppress
from random import Random

import pytest

from companion.games.battle.lifecycle import StartBattle
from companion.games.core.flow import play
from companion.games.core.opening import begin, open_game
from companion.games.refusals import IllegalError, ImpossibleError
from companion.words.grammar import owned
from companion.words.log.lines import told
from companion.words.refusals import explained
from tests.games import chaos
from tests.games.playing import aimed
from tests.journeys.screenless_phone import ScreenlessPhone
from tests.ui.screenless import controls

SEATS = (("British", "British"), ("Mahdists", "Mahdists"))
NAME = r"\b(British|Mahdists)( Infantry| Cavalry| Artillery)?"
# A possessive, or a word that ends as a verb in the singular does, or a verb in the plural.
AGREES = re.compile(NAME + r"('| (?!as\b|this\b)[a-z]+s\b| (are|have|win|lose|move|argue)\b)")


def battle():
    return begin(open_game("Omdurman", "battles"), StartBattle(SEATS))


def test_no_line_or_refusal_makes_a_verb_agree_with_a_name():
    said = set()
    for seed in range(30):
        rng, game = Random(seed), battle()[-1].game
        for _ in range(120):
            with suppress(*chaos.REFUSALS):
                try:
                    outcome = play(game, aimed(chaos.command(rng, game), game), chaos.hearing(rng))
                except (IllegalError, ImpossibleError) as refusal:
                    said.add(explained(refusal))
                else:
                    game = outcome.game
                    said.add(told(outcome))
    assert sum(bool(re.search(NAME, line)) for line in said) > 300
    assert {found[0] for line in said for found in AGREES.finditer(line)} == set()


def test_no_battle_screen_shows_a_verb_that_agrees_with_a_name():
    with ScreenlessPhone() as phone:
        phone.open()._run(phone.app.home.adopt(battle()))
        phone.go("/battle")
        for tap in ("Mahdists argues", "Stupid", "Move by type", "End battle", "Won by British"):
            phone.tap(tap)
            shown = (getattr(each, "value", "") for each in controls(phone.session.page.controls))
            assert [words for words in shown if AGREES.search(str(words))] == []
        phone.sees("won by British")


@pytest.mark.parametrize(
    ("owner", "name", "said"),
    [
        ("Turkey", "1st Army", "Turkey's 1st Army"),
        ("Mahdists", "Ansar", "Mahdists' Ansar"),
        ("Mahdists", "Mahdi's Ansar", "Mahdi's Ansar (Mahdists)"),
        ("Egypt", "The Camel Corps", "The Camel Corps (Egypt)"),
        ("British", "Desert Column", "Desert Column (British)"),
    ],
)
def test_an_owner_goes_in_brackets_where_a_possessive_would_not_read(owner, name, said):
    assert owned(owner, name) == said
