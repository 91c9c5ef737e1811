"""A backup that has been through mail or chat, and big files that are none."""

import json
import re
import tracemalloc
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from companion.cli import app
from companion.scenarios.examples import example_war
from companion.store.errors import DamagedError
from companion.store.exchange.backup import read_backup
from tests.examples import example_battle
from tests.store.test_shape import backup_of
from tests.trips import TRIPS, after, cut, wrapped

TEXT = backup_of(example_battle("Smith-Dorrien’s “war” – 1"))
GAMES = read_backup(TEXT)


@pytest.mark.parametrize("trip", TRIPS)
def test_a_backup_reads_the_same_after_a_trip(trip):
    text = TRIPS[trip](TEXT)
    assert read_backup(text) == read_backup(text.encode("utf-16")) == GAMES


def test_curled_quotes_are_straightened():
    assert read_backup(re.sub(r'"([^"]*)"', r"“\1”", TEXT)) == GAMES


def test_dashes_and_quotes_that_a_player_typed_are_left_alone():
    resaved = json.dumps(json.loads(TEXT), indent=2, ensure_ascii=False)
    assert read_backup(after(["greeting", "quoted"], resaved)) == GAMES


@given(st.sets(st.sampled_from([t for t in TRIPS if t != "capitals"])), st.integers(60, 80))
def test_a_backup_that_mail_wrapped_at_spaces_reads_the_same_after_any_trips(trips, width):
    assert read_backup(after(trips, wrapped(width)(TEXT))) == GAMES


@settings(max_examples=200)
@given(st.booleans(), st.integers(30, 1500), st.integers(0, 3), st.booleans())
def test_no_wrapping_gives_another_game(short, width, how, capitals):
    text = backup_of(example_war()[:1] if short else example_battle()[:3])
    trip = [
        wrapped(width),
        wrapped(width, cut_words=True),
        cut(width),
        lambda text: cut(998)(wrapped(width)(text)),
    ][how]
    with suppress(DamagedError):
        assert read_backup(after(["capitals"] * capitals, trip(text))) == read_backup(text)


FAULTS = {
    "middle of words": cut(76)(TEXT),
    "beginning is missing": TEXT.partition("\n")[2],
    "second backup": TEXT + TEXT,
    "outside its brackets": TEXT.replace("]},\n", "]}]}]},\n", 1),
    "not valid JSON: see line 5": "Hello\n\n" + TEXT.replace('"at":', '"at"', 1),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_true_damage_is_named(cause):
    with pytest.raises(DamagedError, match=cause):
        read_backup(FAULTS[cause])


@pytest.mark.parametrize(
    ("head", "filling"),
    [
        (b"", b"1,2\n"),
        (b'{"a":[', b"[],\n"),
        (b'{"app":"matrix-companion","format":1,"games":[', b"{}, "),
        (TEXT.encode()[:5000], b"[], "),
    ],
    ids=["a table", "JSON", "a backup's head", "a backup's first entries"],
)
def test_a_big_wrong_file_is_refused_without_being_copied(head, filling):
    data = head + filling * (95_000_000 // len(filling))
    tracemalloc.start()
    try:
        with pytest.raises(DamagedError, match="not a Matrix Companion backup"):
            read_backup(data)
        assert tracemalloc.get_traced_memory()[1] < 30_000_000
    finally:
        tracemalloc.stop()


def test_a_backup_of_many_megabytes_is_still_read():
    padded = TEXT.replace("]},\n", "]}," + " " * 1_000_000)
    assert len(padded) > 9_000_000
    assert read_backup(padded.encode("utf-16")) == GAMES


def test_check_takes_a_backup_that_names_house_rules_for_a_backup(tmp_path):
    name = "Matrix Companion house rules (1)"
    (tmp_path / "file").write_text(backup_of(example_battle(name)))
    assert CliRunner().invoke(app, ["check", str(tmp_path / "file")]).output.startswith(name)
