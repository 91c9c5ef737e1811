from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.games.effects import Amend
from companion.games.sharing import TITLE, AdoptRules, read_rules, write_rules
from companion.rules import NonsenseError
from companion.rules.amendments import Change
from tests.games.chaos import CHANGES
from tests.games.playing import Play


@given(st.lists(st.sampled_from(CHANGES), unique=True))
def test_both_phones_end_with_the_same_rules(changes):
    ours, theirs = Play(), Play()
    theirs(Amend(Change("bonus", "hits", 3)))
    for change in changes:
        ours(Amend(change))
    chat = f"[20:14] Anna: {write_rules(ours.game)}\n\nSee you there".replace("\n", "\r\n")
    theirs(AdoptRules(read_rules(chat)))
    assert [effect.change for effect in theirs.game.effects] == changes


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Hello", "not a set"),
        (f"{TITLE} (2)\nrange 18: Rifles", "cut short"),
        (f"{TITLE} (1)\nhit 9: Bows", "from 1 to 7"),
    ],
)
def test_a_bad_text_names_its_cause(text, cause):
    with pytest.raises(NonsenseError, match=cause):
        read_rules(text)


@given(
    st.sampled_from(["range", "movement", "bonus", "x"]),
    st.text("0123456789.+-: Rifles", max_size=14),
)
def test_any_line_is_a_rule_or_a_message(kind, rest):
    with suppress(NonsenseError):
        assert len(read_rules(f"{TITLE} (1)\n{kind} {rest}")) == 1
