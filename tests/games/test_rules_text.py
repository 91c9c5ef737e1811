import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from companion.cli import app
from companion.games.effects.sharing import HouseRule
from companion.reading.house_rules import TITLE, read_rules, write_rules
from companion.rules import NonsenseError
from companion.rules.changes import change_from, flattened
from tests.trips import TRIPS, after, cut, wrapped

LONG = "Cavalry that charges from a flank always rolls two dice a stand unless the infantry is entrenched"
RULES = (
    HouseRule(change_from("movement", "Cavalry", 2, -1)),
    HouseRule(change_from("bonus", "hits", -1), "this battle"),
    HouseRule(change_from("arguments", "", 2)),
    HouseRule(change_from("words", LONG)),
)
TEXT = write_rules(RULES)
FIRST_FORM = f"{TITLE} (4)\nmovement 2-1: Cavalry\nbonus -1: hits\narguments 2:\nwords 0: {LONG}"
FOR_GOOD = tuple(HouseRule(rule.change) for rule in RULES)


def test_the_written_form_and_its_check_never_change():
    assert TEXT.split("\n") == [
        "Start of Matrix Companion house rules (4)",
        "movement 2-1: Cavalry",
        "bonus -1 this battle: hits",
        "arguments 2:",
        f"words 0 for good: {LONG}",
        "End of house rules, check 4cdf-68f9",
    ]


@pytest.mark.parametrize("trip", TRIPS)
def test_both_forms_read_the_same_after_a_trip(trip):
    assert read_rules(TRIPS[trip](TEXT)).rules == RULES
    assert read_rules(TRIPS[trip](FIRST_FORM)).rules == FOR_GOOD


@settings(max_examples=300)
@given(st.sets(st.sampled_from([t for t in TRIPS if t != "capitals"])), st.integers(41, 100))
def test_wrapped_rules_read_the_same_after_any_trips(trips, width):
    assert read_rules(after(trips, wrapped(width)(TEXT))).rules == RULES


def test_a_wrapped_line_may_gain_a_capital_or_start_like_a_quote_or_have_no_spaces():
    capitals = read_rules(after(["capitals"], wrapped(72)(TEXT)))
    assert flattened(capitals.rules[-1].change).subject.lower() == LONG.lower()
    for words, trip in [
        ("Hold fire at > 12 inches", lambda text: text.replace(" >", "\n>")),
        ("Night falls on turn 3: all halt", lambda text: text.replace(" turn", "\nturn")),
        ("夜間は射撃できない" * 9, cut(60)),
    ]:
        rules = (HouseRule(change_from("words", words)),)
        assert read_rules(trip(write_rules(rules))).rules == rules


@settings(max_examples=400)
@given(st.integers(0, len(TEXT) - 1), st.integers(0, 40), st.sampled_from(["", "1", "x", "\n"]))
def test_damage_never_gives_other_rules(at, lost, gained):
    with suppress(NonsenseError):
        assert read_rules(TEXT[:at] + gained + TEXT[at + lost :]).rules == RULES


def test_the_first_form_shows_the_line_that_it_could_not_read():
    read = read_rules("Hello\n" + FIRST_FORM.replace(" unless", "\nunless"))
    assert read.unread == ("Hello", "unless the infantry is entrenched")
    assert "may be the rest of the last rule" in read.doubt


def test_the_first_form_joins_a_line_that_is_wrapped_between_two_rules():
    read = read_rules(wrapped(72)(f"{TITLE} (2)\nwords 0: {LONG}\nrange 18: Rifles\nBye"))
    assert [flattened(rule.change).subject for rule in read.rules] == [LONG, "Rifles"]
    assert (read.unread, read.doubt) == (("Bye",), "")


def test_of_two_sets_the_first_is_read_and_the_second_shown():
    read = read_rules(f"{FIRST_FORM}\n{TEXT}")
    assert (read.rules, read.unread) == (FOR_GOOD, tuple(TEXT.split("\n")))


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: flattened(rule.change).kind)
def test_the_first_release_reads_a_line_only_where_it_cannot_go_wrong(rule):
    first_release = re.compile(r"([a-z]+) (-?\d{1,4}(?:\.\d{1,20})?)([+-]\d\d?)?:(.*)")
    title, line, _ = write_rules([rule]).split("\n")
    assert title.endswith(f"{TITLE} (1)")
    assert bool(first_release.fullmatch(line)) == (
        flattened(rule.change).kind in ("movement", "arguments")
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Hello", "not a set"),
        (f"{TITLE} (2)\nrange 18: Rifles", "cut short"),
        (f"{TITLE} (2)\nrange 18: Rifles\nHello\nhit 5: Bows", "“Hello” is not a rule"),
        (f"{TITLE} (1)\nhit 9: Bows", "from 1 to 7"),
        (TEXT.partition(" unless")[0], "cut short"),
        (TEXT.replace("arguments 2:\n", ""), "should have 4 rules, and has 3"),
        (TEXT.replace("2-1", "2+1"), "changed on the way"),
        (TEXT + " " * 500_000, "too long"),
    ],
    ids=range(8),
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
        assert len(read_rules(f"{TITLE} (1)\n{kind} {rest}").rules) == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_check_prints_each_rule_and_each_unread_line(encoding, tmp_path):
    (tmp_path / "rules.txt").write_text(f"{TEXT}\nSee you\x1b", encoding)
    result = CliRunner().invoke(app, ["check", str(tmp_path / "rules.txt")])
    assert result.output.splitlines() == [
        "4 house rules",
        "  Cavalry movement 2D6-1 (for good)",
        "  -1 to hits (this battle)",
        "  2 arguments per turn (for good)",
        f"  {LONG} (for good)",
        "Not read: See you?",
    ]
