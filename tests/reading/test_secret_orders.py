"""A message that says it is secret is never read as known to all."""

import pytest

from companion.games.state.argued import Reasoning
from companion.games.state.orders import WrittenOrder
from companion.reading.orders.chatter import as_orders
from companion.reading.orders.names import Names
from companion.reading.orders.pastes import read_orders
from companion.scenarios.built_in import scenarios
from companion.words.orders import write_orders

CRISIS, BALKANS = scenarios()["The Dry Year"], scenarios()["First Balkan War"]
CASE = "we buy the radio, because we are rich"


@pytest.mark.parametrize(
    "message",
    [
        f"Mayor (secret): {CASE}",
        f"Mayor: SECRET: {CASE}",
        f"Secret - Mayor: {CASE}",
        f"Mayor, in secret: {CASE}",
        f"Mayor: {CASE} [private]",
    ],
)
def test_a_tag_makes_its_own_order_secret(message):
    ours, theirs = read_orders(f"{message}\nArmy: we march, because we can", CRISIS).orders
    assert ours.order.known_to == ("Mayor",)
    assert ours.order.words == Reasoning("we buy the radio", "", ("we are rich",))
    assert theirs.order.known_to is None


@pytest.mark.parametrize(
    ("war", "message"),
    [
        (CRISIS, "Mayor: we secretly buy the radio, because we are rich"),
        (CRISIS, f"Mayor: {CASE}\nPlease don't tell the others."),
        (CRISIS, f"SECRET\nMayor: {CASE}"),
        (CRISIS, f"Subject: Confidential\n\nMayor: {CASE}"),
        (BALKANS, "Serbia\n1st Army: rest\n\nKeep this secret please"),
    ],
)
def test_any_other_word_of_secrecy_is_a_query_that_offers_the_secret_first(war, message):
    (read,) = read_orders(message, war).orders
    assert read.order is None
    assert "Is it secret?" in read.query
    assert read.choices[0].known_to == (read.choices[0].nation,)
    assert read.choices[-1].known_to is None


def test_words_that_only_look_secret_ask_nothing():
    message = "Mayor: we hire private wells, because it is no secret that the Secretary lies"
    assert read_orders(message, CRISIS).orders[0].order.known_to is None


def test_chatter_that_is_made_an_order_stays_secret():
    (remark,) = read_orders("Quietly and in secret, Tarsk", CRISIS).other_lines
    assert {
        order.known_to == (order.nation,) for order in as_orders(remark, (), Names(CRISIS))
    } == {True}


@pytest.mark.parametrize("known_to", [(), ("Mayor",), ("Army", "Mayor")])
def test_the_apps_own_message_carries_who_knows_and_the_trigger(known_to):
    words = Reasoning("Buy the radio (secret)")
    order = WrittenOrder("Mayor", "other", words=words, known_to=known_to, trigger="A “riot”")
    assert [read.order for read in read_orders(write_orders(CRISIS, [order]), CRISIS).orders] == [
        order
    ]
