from itertools import product

import pytest

from companion.games.loose.judging import ProposalAssessed
from companion.games.state.game import Game
from companion.rules import PRINTED, NonsenseError, Verdict, suggest_grade, verdict_for
from companion.rules.dice import DiceNeededError, RealDice, ScriptedDice, SecretDice
from companion.rules.methods import Finding, assess
from companion.words.dice import question_words
from companion.words.results import roll_words


@pytest.mark.parametrize(
    ("troop", "least", "most"),
    [
        ("Civilians", 0, 5),
        ("Artillery", 0, 5),
        ("Infantry", 1, 6),
        ("Cavalry", 2, 7),
        ("Vehicles", 2, 12),
        ("Aircraft", 4, 24),
    ],
)
def test_movement_spans_the_authors_table(troop, least, most):
    troop = PRINTED.troop(troop)
    moves = {troop.move(faces) for faces in product(range(1, 7), repeat=troop.dice)}
    assert moves == set(range(least, most + 1))


def test_the_wizards_total_suggests_a_grade():
    suggested = [suggest_grade([total]) for total in range(-4, 5)]
    assert suggested == [
        *["Very Weak"] * 2,
        *["Weak"] * 2,
        "Average",
        *["Strong"] * 2,
        *["Very Strong"] * 2,
    ]
    assert suggest_grade([1, 1, 1], ridiculous=True) == "Stupid"


@pytest.mark.parametrize(
    ("faulty", "ridiculous", "wins_on"),
    [(0, False, "123456"), (1, False, "3456"), (2, False, "56"), (3, False, ""), (0, True, "")],
)
def test_the_umpires_table(faulty, ridiculous, wins_on):
    finding = Finding(verdict_for(faulty, ridiculous=ridiculous))
    wins = [
        face
        for face in range(1, 7)
        if assess(finding, ScriptedDice([face]), Game().rules()).succeeds
    ]
    assert "".join(map(str, wins)) == wins_on


def test_the_umpire_may_settle_a_doubtful_case_without_the_die():
    allowed = assess(Finding(Verdict.TWO_FAULTY, allows=True), ScriptedDice([]), Game().rules())
    assert allowed.succeeds
    assert (
        roll_words(ProposalAssessed(allowed), Game()).detail + "."
        == "Two faulty reasons: the umpire allowed it without a roll."
    )


def test_the_apps_dice_show_every_face_and_no_other():
    assert set(SecretDice().roll(2000, "")) == {1, 2, 3, 4, 5, 6}


def test_real_dice_are_asked_for_face_by_face_and_a_handful_by_count():
    with pytest.raises(DiceNeededError) as need:
        RealDice([3]).roll(2, "")
    assert "die 2 of 2" in question_words(need.value.question)
    with pytest.raises(DiceNeededError) as need:
        RealDice().throw(20, 4, "")
    assert "How many show 4 or more" in question_words(need.value.question)
    assert RealDice([7]).throw(20, 4, "").successes == 7
    assert RealDice().throw(20, 7, "").successes == 0


def test_real_dice_cannot_show_nonsense():
    with pytest.raises(NonsenseError):
        RealDice([7]).roll(1, "")
    with pytest.raises(NonsenseError):
        RealDice([21]).throw(20, 6, "")
