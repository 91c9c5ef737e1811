"""Proposals pasted from messages, by those who have an army and those who have none."""

from dataclasses import replace
from textwrap import fill

import pytest

from companion.games.state.argued import Reason, Reasoning
from companion.games.state.orders import WrittenOrder
from companion.reading.orders.pastes import read_orders
from companion.scenarios.built_in import scenarios

BALKANS = scenarios()["First Balkan War"]
ACTORS = (replace(BALKANS.nations[0], id=name, name=name) for name in ("Iran", "Harbour Board"))
WAR = replace(BALKANS, nations=(*BALKANS.nations, *ACTORS))
WHY = ("we have rifles", "the border is open")


def proposal(nation="Iran", action="we arm the militias", result="", why=WHY, more=()):
    return WrittenOrder(nation, "other", words=Reasoning(action, result, why), reasons=more)


def read(text):
    return read_orders(text, WAR).orders


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Iran: we arm the militias, because we have rifles; the border is open.", proposal()),
        ("IRAN proposes: we arm the militias because we have rifles and because the border is open", proposal()),
        ("Iran: we arm the militias (because we have rifles; the border is open)", proposal()),
        ("Iran: we arm the militias because 1) we have rifles 2) the border is open", proposal()),
        ("Iran: we arm the militias\n- we have rifles\n- the border is open", proposal()),
        ("Iran: we arm the militias because:\n1. we have rifles\n2. the border is open", proposal()),
        ("Iran, move 1\nwe arm the militias\nbecause we have rifles; the border is open", proposal()),
        ("[20:14] Iran: we arm the militias, since we have rifles; the border is open", proposal()),
        ("Serbia: we arm the militias, because we have rifles; the border is open", proposal("Serbia")),
        ("The Harbour Board: pose as traders so that we get in",
         proposal("Harbour Board", "pose as traders", "we get in", ())),
        ("Iran: the army marches on Sofia because it is near",
         proposal(action="the army marches on Sofia", why=("it is near",))),
        ("Iran: we arm the militias\n- the army will join us", proposal(why=("the army will join us",))),
        ("Serbia: we sue for peace because the 2nd Army is tired",
         proposal("Serbia", "we sue for peace", why=("the 2nd Army is tired",))),
        (
            "Iran: we arm the militias\nResult: the road is cut\n- we have rifles\nAgainst: it is watched",
            proposal(result="the road is cut", why=WHY[:1], more=(Reason("it is watched", against=True),)),
        ),
    ],
)  # fmt: skip
def test_a_proposal_is_read(text, expected):
    assert [each.order for each in read(text)] == [expected]


@pytest.mark.parametrize("width", [60, 66, 72, 80])
def test_wrapped_proposals_are_kept_apart_from_each_other_and_from_orders(width):
    why = "because we have rifles; the border is open"
    text = f"Iran: we arm the militias, {why}\nHarbour Board: we arm the militias, {why}\nTurkey: 4th Army rests"
    wrapped = "\n".join(fill(line, width) for line in text.splitlines())
    assert [each.order for each in read(wrapped)] == [
        proposal(),
        proposal("Harbour Board"),
        WrittenOrder("Turkey", "rest", "Turkey-4"),
    ]


def with_reasons(count):
    return read("Iran: we arm\n" + "\n".join(f"- point {n}" for n in range(count)))[0]


def test_twenty_reasons_are_kept_in_order_and_more_are_queried():
    order = with_reasons(20).order
    kept = [*order.words.reasons, *(reason.text for reason in order.reasons)]
    assert kept == [f"point {n}" for n in range(20)]
    assert with_reasons(21).query == "It gives 21 reasons, and only 20 can be kept."
    assert with_reasons(21).choices == (order,)


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("Iran: back in ten minutes", "may be only a remark"),
        ("Iran, move 3: we arm because we can", "It is for move 3"),
        ("Iran: we arm because we can\nIran: cancel that", "may change it"),
        ("Iran: we arm because we can. Serbia: we do too", "second proposal"),
        (f"Iran: we arm because {'so ' * 200}", "too long"),
        ("Serbia: we arm because we can; 2nd Army rests", "second order"),
    ],
)
def test_a_doubt_is_a_query(text, query):
    (found,) = read(text)
    assert found.order is None
    assert query in found.query


@pytest.mark.parametrize("text", ["Iran: sorry, late because of traffic", "Iran: whose go is it?"])
def test_chatter_is_no_proposal(text):
    assert read(text) == ()
