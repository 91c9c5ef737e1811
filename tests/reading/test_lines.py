"""What every reader shares: stripping mail and chat, and telling when two names are one."""

import pytest

from companion.reading.lines import pasted_lines
from companion.reading.nations import nation_key, peoples
from companion.reading.near_names import Spellings


@pytest.mark.parametrize(
    ("typed", "said", "quotes", "sender"),
    [
        ("> > - 2 guns", "2 guns", 2, ""),
        ("\u200e[26/12/2026, 8:14\u202fpm] Anna: > 2\xa0guns", "2 guns", 1, "Anna"),
        ("> 26/12/2026, 20:14 - Anna: French: 2 guns", "French: 2 guns", 1, "Anna"),
        ("```2 guns```", "2 guns", 0, ""),
        ("[20:14] Anna:", "", 0, "Anna"),
        ("Anna: Linz > Graz", "Anna: Linz > Graz", 0, ""),
    ],
)
def test_mail_and_chat_are_stripped_and_kept_as_facts(typed, said, quotes, sender):
    (line,) = pasted_lines(typed)
    assert (line.text, line.said, line.quotes, line.sender) == (typed, said, quotes, sender)


@pytest.mark.parametrize(
    ("names", "typed", "found"),
    [
        (["Niš"], "NIS", "Niš"),
        (["Łódź"], "Lodz", "Łódź"),
        (["Niš", "Nis"], "niš", "Niš"),
        (["Niš", "Niş"], "Nis", ""),
        (["⚓"], "⚔", ""),
    ],
)
def test_a_name_is_found_without_its_accents_unless_that_is_in_doubt(names, typed, found):
    assert Spellings(names).find(typed) == found


@pytest.mark.parametrize(
    ("nation", "people"), [("Serbia", "serbs"), ("Greece", "hellenic"), ("Portugal", "portuguese")]
)
def test_lists_and_orders_know_the_same_peoples(nation, people):
    assert people in peoples(nation)
    assert nation_key(people) == nation_key(nation)


def test_us_in_an_order_is_no_nation():
    assert "us" not in peoples("America")
