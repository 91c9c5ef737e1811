"""Whole pastes, each beside its right answer: `samples/KIND/NAME.txt` and `NAME.answer`.

The samples are made up, in shapes that players post. A campaign's armies and the orders are read
against the First Balkan War. A sample with no answer fails, and shows how it was read.
"""

from pathlib import Path

import pytest

from companion.reading.armies.campaign import read_war_armies
from companion.reading.armies.lists import read_armies
from companion.reading.files import text_of_file
from companion.reading.orders.pastes import read_orders
from companion.reading.places.lists import read_places
from companion.scenarios.built_in import scenarios
from companion.words.orders import order_words

SAMPLES = Path(__file__).parent / "samples"
WAR = scenarios()["First Balkan War"]


def armies(text):
    read = read_armies(text)
    for roster in read.rosters:
        for unit in roster.units:
            yield f"{roster.name} | {unit.name} | {unit.stands} | {unit.troop} | {unit.weapon}"
    yield from (f"Check: {line.text}" for line in read.lines if line.is_doubtful)
    yield from (f"Unread: {line.text}" for line in read.lines if line.outcome == "unread")


def marks(row):
    yield from (f"  Left over: {words}" for words in row.left_over)
    if row.doubt:
        yield f"  Check: {row.doubt}"


def places(text):
    read = read_places(text)
    for place in read.places:
        kind = "sea" if place.is_sea else "land"
        yield f"{place.name} | {kind} | {place.holder or '-'} | {', '.join(place.routes) or '-'}"
        yield from marks(place)
    yield from (f"Query: {query.typed} or {query.meant}" for query in read.queries)
    yield from (f"Unread: {line}" for line, _ in read.unread)


def campaign(text):
    read = read_war_armies(text, [p.name for p in WAR.places], [n.name for n in WAR.nations])
    for army in read.armies:
        yield f"{army.nation} | {army.name or '-'} | {army.men} | {army.place or '-'}"
        yield from marks(army)
    yield from (f"Unread: {line}" for line, _ in read.unread)


def orders(text):
    for read in read_orders(text, WAR).orders:
        if read.order:
            yield order_words(WAR, read.order)
        else:
            yield f"Query: {read.text}"
            yield from (f"  {order_words(WAR, choice)}" for choice in read.choices)
        yield from (f"  Beside it: {remark.text}" for remark in read.remarks)


READERS = {reader.__name__: reader for reader in (armies, places, campaign, orders)}


@pytest.mark.parametrize(
    "sample",
    sorted(path for path in SAMPLES.glob("*/*") if path.suffix != ".answer"),
    ids=lambda path: f"{path.parent.name}/{path.name}",
)
def test_a_sample_is_read_as_its_answer_says(sample):
    read = list(READERS[sample.parent.name](text_of_file(sample.read_bytes())))
    answer = sample.with_suffix(".answer")
    assert answer.exists(), "\n".join(["It has no answer. It was read as:", *read])
    assert read == answer.read_text(encoding="utf-8").splitlines()
