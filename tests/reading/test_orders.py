"""Orders as players type them, and as the app writes them."""

from dataclasses import replace
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games.state.argued import Reasoning
from companion.games.state.orders import OrderKind, WrittenOrder
from companion.reading.orders.pastes import read_orders
from companion.rules.errors import NonsenseError
from companion.scenarios.built_in import scenarios
from companion.words.orders import order_words, write_orders
from tests.trips import TRIPS, after, wrapped

WAR = scenarios()["First Balkan War"]
DRY = Reasoning(reasons=("the roads are dry",))


def order(force, kind, **rest):
    return WrittenOrder(force.partition("-")[0], kind, force, **rest)


def orders(text, war=WAR):
    return [read.order for read in read_orders(text, war).orders]


MARCH = order("Serbia-2", "march", place="sofia", words=DRY)
RESTS = [order("Serbia-1", "rest"), order("Serbia-2", "rest")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Serbia\n2nd Army: march to Sofia because the roads are dry", MARCH),
        ("[20:14] Serbia: second army marches on SOFIA, as the roads are dry.", MARCH),
        ("Orders for Serbia, move 1\n1. 2nd Army: march to Sofia\n - the roads are dry", MARCH),
        ("2nd Army (Serbia): march to Sofia (move 1) since the roads are dry", MARCH),
        (
            "Serbia 1st army marches on Uskub (a; b; c; d)",
            order("Serbia-1", "march", place="uskub", words=Reasoning(reasons=("a", "b", "c; d"))),
        ),
        ("- Greek navy: sail to the Ionian Sea", order("Greece-navy", "march", place="ionian")),
        ("Bulgaria:\nThird Army rests", order("Bulgaria-3", "rest")),
        ("Serbia: 1st Army: amalgamate with 2nd Army", order("Serbia-1", "amalgamate", others=("Serbia-2",))),
        ("Serbian 2nd Army force-marches to Niš", order("Serbia-2", "forced march", place="nis")),
        ("Serb 1st Army: ambush Turkey's 2nd Army", order("Serbia-1", "fight", others=("Turkey-2",), battle="Ambush")),
        ("Serbia\n2nd Army:\n- march to Sofia\n- the roads are dry", MARCH),
        ("4th Army attacks", order("Turkey-4", "fight", battle="Open Battle")),
        ("4th Army: recruit 5k men", order("Turkey-4", "recruit", men=5000)),
        ("Greece\n1st Army lands in the Aegean Islands", order("Greece-1", "land", place="islands")),
        ("Anna: 4th Army: split", order("Turkey-4", "split")),
        ("4th Army: split into 30k and 20,000", order("Turkey-4", "split", into=(30000, 20000))),
    ],
)  # fmt: skip
def test_a_typed_order_is_read(text, expected):
    assert orders(text) == [expected]


@pytest.mark.parametrize(
    ("text", "cause", "choices"),
    [
        ("2nd Army rests", "whose", ["rest"] * 3),
        ("Move 2\n4th Army rests", "move 2", ["rest"]),
        ("4th Army rests (move 2)", "move 2", ["rest"]),
        ("Serbia's 9th Army rests", "9th Army", ["rest"] * 2),
        ("4th Army: march to Sofya", "Sofya", ["sofia"]),
        ("4th Army: march to Sofia or Nis", "more than one place", ["sofia", "nis"]),
        ("4th Army: do not march to Sofia", "not", ["other", "sofia"]),
        ("If it is dry, 4th Army marches to Sofia", "If", ["other", "sofia"]),
        ("4th Army: march to Sofia (if it is dry)", "condition", ["sofia"]),
        ("4th Army: march to Sofia as soon as it is dry", "condition", ["sofia"]),
        ("4th Army attacks the Greeks", "not understood", ["fight", "other"]),
        ("Serbia's 2nd Army rests in Belgrade", "not understood", ["rest", "other"]),
        ("Serbia's army rests", "no army called", ["rest"] * 2),
        ("4th Army digs in", "not understood", ["other"]),
        ("4th Army rests because " + "x" * 401, "401", ["rest"]),
        ("4th Army rests because it is tired (move 2)", "move 2", ["rest"]),
        ("Here are mine for move 2\n4th Army rests", "move 2", ["rest"]),
        ("For next move:\n4th Army rests", "another move", ["rest"]),
        ("4th Army rests\nActually, cancel that", "cancel", ["rest"]),
        ("4th Army rests\nActually I'd rather ambush", "rather", ["rest"]),
        ("4th Army: march to Sofia\nSorry, wrong place", "wrong place", ["sofia"]),
        ("Serbia\n1st Army rests\nThat was for Bulgaria", "Bulgaria", ["rest"]),
        ("Guards: march to Sofia", "Guards", []),
    ],
)
def test_a_doubt_is_a_query(text, cause, choices):
    (read,) = read_orders(text, WAR).orders
    assert read.order is None
    assert cause in read.query
    assert [choice.place or choice.kind for choice in read.choices] == choices


@pytest.mark.parametrize(
    "between",
    ["[20:15] Bob: ", "Bob: ", "From: Bob\n", "Cheers\nAnna\n\n", "On Monday Bob wrote:\n> "],
)
def test_a_heading_ends_with_its_message(between):
    assert orders(f"[20:14] Anna: Serbia\n1st Army rests\n{between}2nd Army rests") == [
        RESTS[0],
        None,
    ]


LONG = "2nd Army: march to Nis because the roads are dry and the men are fresh"


@pytest.mark.parametrize("above", ["2nd Army: rest", "2nd Army: rest\n", LONG])
@pytest.mark.parametrize(
    "line",
    [
        "I am playing Bulgaria this week", "These came from Bulgaria by text", "Now Bulgria",
        "And these are from Ann (Bulgaria)", "As for Bulgaria", "Ann's orders for Bulgaria, move 1",
    ],
)  # fmt: skip
def test_a_line_about_another_nation_ends_the_heading(above, line):
    first, second = read_orders(f"Serbia\n{above}\n{line}\n1st Army: rest", WAR).orders
    assert first.order.force == "Serbia-2"
    assert "does not say whose" in second.query
    assert order("Bulgaria-1", "rest") in second.choices


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("And these are from Ann", None),
        ("(Bulgaria)", None),
        ("Serbia is done, and Montenegro comes after it", None),
        ("Now for Bulgaria: 3rd Army rests", None),
        ("Bulgaria's 3rd Army rests", None),
        ("2. Bulgaria", order("Bulgaria-1", "rest")),
        ("- Bulgaria is our friend", RESTS[0]),
        ("Long live the king of Serbia", RESTS[0]),
    ],
)
def test_whose_the_next_order_is(line, expected):
    assert orders(f"Serbia\n2nd Army: rest\n{line}\n1st Army: rest")[-1] == expected


def test_an_army_that_only_one_nation_has_is_a_slip_under_anothers_heading():
    assert orders("Bulgaria\n4th Army rests") == [None]
    assert orders("I am playing Turkey\n4th Army rests") == [order("Turkey-4", "rest")]


def fourth(kind, *reasons, **rest):
    return order("Turkey-4", kind, words=Reasoning(reasons=reasons), **rest)


@pytest.mark.parametrize(
    ("action", "expected"),
    [
        ("march to Constantinople (forced march)", fourth("forced march", place="constantinople")),
        ("march to Kozani (forced) (dry)", fourth("forced march", "dry", place="kozani")),
        ("march (forced) to Kozani", fourth("forced march", place="kozani")),
        ("march to Kozani by forced march", fourth("forced march", place="kozani")),
        ("march to Kozani (normal march)", fourth("march", place="kozani")),
        ("march to Kozani as we are forced to", fourth("march", "we are forced to", place="kozani")),
        ("march to Kozani (to attack them)", fourth("march", "to attack them", place="kozani")),
        ("attack (ambush)", fourth("fight", battle="Ambush")),
        ("attack (ambush) because it is dark", fourth("fight", "it is dark", battle="Ambush")),
        ("attack as a skirmish", fourth("fight", battle="Skirmish")),
        ("fight a skirmish", fourth("fight", battle="Skirmish")),
        ("attack (Greek 1st Army)", fourth("fight", battle="Open Battle", others=("Greece-1",))),
        ("split (30k/20k)", fourth("split", into=(30000, 20000))),
        ("rest as we will recruit 5k", fourth("rest", "we will recruit 5k")),
        ("march to Kozani (3 to 1)", fourth("march", "3 to 1", place="kozani")),
        ("desert 500", fourth("desert", men=500)),
        ("rest as rest is due; we go next move", fourth("rest", "rest is due", "we go next move")),
    ],
)  # fmt: skip
def test_brackets_may_finish_the_action(action, expected):
    assert orders(f"4th Army: {action}") == [expected]


@pytest.mark.parametrize(
    ("action", "field", "choices"),
    [
        ("march to Kozani\n- forced march", "kind", ["march", "forced march"]),
        ("march to Kozani\nForced march", "kind", ["march", "forced march"]),
        ("march to Kozani (not a forced march)", "kind", ["march", "forced march"]),
        ("march to Kozani as it is dry (forced march)", "kind", ["march", "forced march"]),
        ("ambush (skirmish)", "battle", ["Ambush", "Skirmish"]),
        ("attack (ambush?)", "battle", ["Open Battle", "Ambush"]),
        ("march to Kozani (via Monastir)", "place", ["kozani", "monastir"]),
        ("march to Kozani (and attack)", "kind", ["march", "fight"]),
        ("rest (recruit 5k)", "kind", ["rest", "recruit"]),
        ("split 30/20", "into", [(30000, 20000), (30, 20)]),
        ("split (30/20k)", "into", [(30000, 20000), (30, 20000)]),
        ("split 60/40", "into", [(30000, 20000), (60000, 40000), (60, 40)]),
        ("split 25/12.5/12.5", "into", [(25000, 12500, 12500)]),
        ("split 300/200", "into", [(300, 200)]),
        ("split 20k", "into", [(20000, 30000), ()]),
        ("recruit 5", "men", [5000, 5]),
        ("desert 2.5", "men", [2500]),
    ],
)
def test_each_meaning_is_offered(action, field, choices):
    (read,) = read_orders(f"4th Army: {action}", WAR).orders
    assert read.order is None
    assert [getattr(choice, field) for choice in read.choices] == choices


SOFIA = "4th Army: march to Sofia"


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"{SOFIA}\n{line}"
            for line in (
                "Sorry, I meant Kozani", "No wait, Kozani", "*Kozani", "sorry kozanni",
                "Kozani, sorry", "Sorry\nKozani", "(make that Kozani)", "Thanks\nAnn\nPS I meant Kozani",
                "Sorry, march to Kozani", "Correction: 4th Army: march to Kozani",
                "Turkey's 3rd Army rests\nOops, Kozani", f"\n> {SOFIA}\nI meant Kozani",
            )
        ),
        f"{SOFIA} because it is dry. Sorry, Kozani",
        f"{SOFIA} because the roads are dry and the men are fresh\nNo wait, Kozani",
        f"[20:14] Ann: {SOFIA}\n[20:15] Bob: Greek navy sails to Aegean\n[20:16] Ann: no, Kozani",
        f"Sorry, I meant Kozani\n\nOn Monday Ann wrote:\n> {SOFIA}",
    ],
)  # fmt: skip
def test_a_correction_queries_the_order(text):
    first, *rest = read_orders(text, WAR).orders
    assert "may change" in first.query
    assert [choice.place for choice in first.choices] == ["sofia", "kozani"]
    assert not any(read.order and read.order.force == "Turkey-4" for read in rest)


@pytest.mark.parametrize(
    "first",
    ["Serbia\n2nd Army: march to Sofia because the roads are dry", write_orders(WAR, [MARCH])],
)
@pytest.mark.parametrize(
    "line",
    [
        "Bulgaria\n2nd Army: march to Sofia instead", "Actually, Turkey's 2nd Army marches to Kosovo",
        "4th Army to Kozani", "Sorry, 4th Army to Kozani", "Bulgaria: sorry, Plovdiv",
    ],
)  # fmt: skip
def test_one_nation_never_corrects_another(first, line):
    assert orders(f"{first}\n{line}")[0] == MARCH


@pytest.mark.parametrize(
    "above",
    [
        f"{SOFIA}\n", f"{SOFIA} because the roads are dry and the men are fresh\n",
        f"{write_orders(WAR, [MARCH])}\n",
        f"[20:14] Ann: {SOFIA}\n[20:15] Bob: Greek navy sails to Aegean\n[20:16] Ann: ",
    ],
)  # fmt: skip
@pytest.mark.parametrize("line", ["I withdraw that order", "My orders for move 1 are void"])
def test_chatter_is_kept_beside_the_order_that_it_follows(above, line):
    first = read_orders(above + line, WAR).orders[0]
    assert [remark.text for remark in first.remarks] == [line]


def test_a_correction_queries_a_written_order():
    (read,) = read_orders(f"{write_orders(WAR, [MARCH])}\nSorry, I meant Nis", WAR).orders
    assert (read.order, read.choices) == (None, (MARCH,))


@pytest.mark.parametrize(
    "line",
    [
        "Sorry for the delay", "Can't wait!", "See you next week", "Roll on move 2", "Cheers\nAnn",
        "[20:15] Bob: oops", "No problem if you are late", "Orders for move 2\nGreek navy sails to Aegean",
    ],
)  # fmt: skip
def test_other_chatter_leaves_the_order(line):
    assert orders(f"[20:14] Ann: {SOFIA}\n{line}")[0] == fourth("march", place="sofia")


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"{line}\n4th Army rests"
            for line in (
                "Move two", "Turkey, 2nd move", "Here are my orders for next move", "Turn II",
                "Turkey T2", "Next go", "Week 2", "Move no. 2", "Second turn", "Moves 1 and 2", "--- Move 2 ---",
                "Last move's orders", "Move 1 was fun. Now for move 2", "Subject: Re: turn two",
                "Move 2\nSerbian 1st Army rests\nAnd Turkey:",
            )
        ),
        "Move 2\nAnn: 4th Army rests", "Next move: 4th Army rests", "4th Army rests next turn",
        "4th Army (move two): rest", "4th Army rests\n(move 2)", "4th Army rests\nThese are for move 2",
    ],
)  # fmt: skip
def test_another_move_is_queried_however_it_is_said(text):
    read = read_orders(text, WAR).orders[-1]
    assert "this is move 1" in read.query
    assert [choice.kind for choice in read.choices] == ["rest"]


@pytest.mark.parametrize(
    "line", ["Move one", "Turkey, 1st move", "Orders for this move", "Last move was brutal"]
)
def test_this_move_is_read_however_it_is_said(line):
    assert orders(f"{line}\n4th Army rests") == [fourth("rest")]


def test_two_orders_on_a_line_are_parted():
    assert orders("Serbia: 1st Army rests; 2nd Army rests") == RESTS


@pytest.mark.parametrize("width", range(60, 79))
def test_a_mail_quoted_and_wrapped_is_read_once(width):
    mail = (
        "Hi all,\nOrders for Serbia\n"
        "1st Army: march to Uskub because the roads are dry; Turkey's 2nd Army is tired and far from"
        " Constantinople; we trust Bulgaria to hold the line\n"
        "2nd Army force-marches to Nis (the men are fresh; the railway runs all the way from Belgrade)\n"
        "Cheers,\nAnna"
    )
    read = read_orders(mail, WAR)
    assert [line.text for line in read.other_lines] == ["Hi all,"]
    assert [line.text for line in read.orders[1].remarks][-2:] == ["Cheers,", "Anna"]
    assert [len(found.order.words.reasons) for found in read.orders] == [3, 2]
    quote, wrap = TRIPS["quoted"], wrapped(width)
    for again in (quote(wrap(mail)), wrap(quote(mail))):
        assert orders(f"{mail}\n\nOn Monday Anna wrote:\n{again}") == orders(mail)


def test_the_written_form():
    text = write_orders(WAR, [MARCH])
    assert order_words(WAR, MARCH) == "Serbia's 2nd Army: march to Sofia"
    assert text.splitlines() == [
        "Orders for Serbia, move 1 (Matrix Companion)",
        "• Serbia's 2nd Army: march to Sofia",
        "  Reason: “the roads are dry”",
        "End of orders",
    ]
    for sent, war in ((text, replace(WAR, move=2)), (text.removesuffix("End of orders"), WAR)):
        (read,) = read_orders(sent, war).orders
        assert (read.order, read.choices) == (None, (MARCH,))


@pytest.mark.parametrize(
    "text",
    ["x" * 200_001, "\n".join(f"4th Army: recruit {n}" for n in range(1, 302))],
    ids=["long", "many"],
)
def test_too_much_is_refused(text):
    with pytest.raises(NonsenseError):
        read_orders(text, WAR)


PIECES = [
    *"\n>•“”\\:,;()#-.  ", "```", "1st", "Army", "Serbia", "march ", "to ", "Sofia", " because ",
    "with ", "rests", "End of orders", "[20:14] Anna: ", " Reason: “", "4th Army ", "move 2",
    "Orders for Serbia, move 1 (Matrix Companion)", "attack ", "recruit ", "split into ", "navy",
    "forced ", "ambush", "Sorry, I meant ", "next move", "30/20", "4th Army: march to Sofia (",
]  # fmt: skip
WORDS = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=8).map("".join)
SAID = st.builds(Reasoning, WORDS, WORDS, st.lists(WORDS, max_size=3).map(tuple))
FORCES = st.sampled_from([force.id for force in WAR.forces])
ORDERS = st.builds(
    WrittenOrder,
    st.sampled_from(["Serbia", "Turkey"]),
    st.sampled_from(get_args(OrderKind)),
    FORCES | st.just(""),
    st.sampled_from(["", "sofia", "nis"]),
    st.lists(FORCES, max_size=2).map(tuple),
    st.sampled_from([0, 1, 5000]),
    st.sampled_from([(), (25000, 25000)]),
    st.sampled_from(["", "Open Battle", "Skirmish", "Ambush"]),
    SAID,
    SAID,
)
HARMLESS = sorted(set(TRIPS) - {"typographic minus", "en dash", "capitals"})


@settings(max_examples=30)
@given(
    st.lists(ORDERS, min_size=1, max_size=3, unique=True),
    st.lists(WORDS.map(lambda name: name[:60]), min_size=2, max_size=2),
    st.sets(st.sampled_from(HARMLESS)),
    st.integers(20, 78),
)
def test_written_orders_read_back(sent, names, trips, width):
    def renamed(things):
        return tuple(replace(thing, name=names[n % 2]) for n, thing in enumerate(things))

    odd = replace(
        WAR, nations=renamed(WAR.nations), places=renamed(WAR.places), armies=renamed(WAR.armies)
    )
    for war in (WAR, odd):
        text = write_orders(war, sent)
        assert orders(after(trips, wrapped(width)(text)), war) == sent
        assert orders(wrapped(width)(TRIPS["quoted"](text)), war) == sent


@settings(max_examples=100)
@given(st.lists(WORDS, max_size=5).map(" ".join))
def test_any_text_gives_a_reading(text):
    for read in read_orders(text, WAR).orders:
        assert bool(read.order) != bool(read.query)
        assert len(read.choices) <= 8


def test_a_few_men_mean_thousands_only_where_armies_are_that_big():
    columns = replace(WAR, armies=tuple(replace(army, men=3_000) for army in WAR.armies))
    recruit = "Serbia: 2nd Army: recruit {} men".format
    assert orders(recruit(100), columns) == [order("Serbia-2", "recruit", men=100)]
    assert "may mean thousands" in repr(read_orders(recruit(2), columns))
    assert "may mean thousands" in repr(read_orders(recruit(100), WAR))


def test_an_army_of_over_100_000_can_be_given_orders_in_its_own_numbers():
    hosts = replace(
        WAR,
        armies=tuple(replace(army, men=450_000) for army in WAR.armies),
        options=replace(WAR.options, army_classes=False),
    )
    split = order("Serbia-2", "split", into=(300_000, 150_000))
    assert orders("Serbia: 2nd Army: split 300,000 and 150,000", hosts) == [split]
    assert orders("Serbia: 2nd Army: recruit 120k", hosts) == [
        order("Serbia-2", "recruit", men=120_000)
    ]
    (in_thousands,) = read_orders("Serbia: 2nd Army: split 300/150", hosts).orders
    assert "may mean thousands" in in_thousands.query
    assert in_thousands.choices[0] == split


CORPS = {
    "Serbia-1": "III Corps (Davout)",
    "Serbia-2": "IV Corps, Massena",
    "Turkey-1": "Hauptarmee (Archduke Charles)",
    "Turkey-2": "Hiller's VI Corps",
    "Turkey-3": "Garrison (Monastir)",
    "Turkey-4": "Garrison (weak)",
}
NAMED = WAR.with_forces(*(replace(WAR.army(army), name=name) for army, name in CORPS.items()))


@pytest.mark.parametrize(
    ("text", "army"),
    [
        ("III Corps (Davout) rests", "Serbia-1"),
        ("Third Corps rests", "Serbia-1"),
        ("Serbia: davout rests", "Serbia-1"),
        ("Massena rests", "Serbia-2"),
        ("Turkey: Hauptarmee rests", "Turkey-1"),
        ("Archduke Charles rests", "Turkey-1"),
        ("Hiller rests", "Turkey-2"),
        ("VI Corps rests", "Turkey-2"),
    ],
)
def test_a_part_of_its_name_finds_an_army(text, army):
    assert orders(text, NAMED) == [order(army, "rest")]


@pytest.mark.parametrize("text", ["Davout: Massena rests", "Hi Davout,\nMassena rests\nThanks"])
def test_a_player_may_sign_with_a_generals_name(text):
    assert orders(text, NAMED) == [order("Serbia-2", "rest")]


def test_a_place_or_a_plain_word_in_a_name_is_not_that_army():
    assert orders("Hiller marches to Monastir", NAMED) == [
        order("Turkey-2", "march", place="monastir")
    ]
    (proposal,) = orders("Turkey: we feed the weak, because they are many", NAMED)
    assert (proposal.kind, proposal.force) == ("other", "")


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("Hiller digs in", order("Turkey-2", "other", words=Reasoning("digs in"))),
        ("Garrison rests", order("Turkey-4", "rest")),
        ("Hauptarmee to Sofia", order("Turkey-1", "march", place="sofia")),
        ("Turkey: Charles rests because the roads are dry", order("Turkey-1", "rest", words=DRY)),
    ],
)
def test_an_unsure_part_of_a_name_is_queried_and_never_queued_as_mere_words(text, offered):
    (read,) = read_orders(text, NAMED).orders
    assert read.order is None
    assert offered in read.choices


@pytest.mark.parametrize("text", ["Serbia: the army rests", "Serbia: our army marches to Sofia"])
def test_a_word_for_any_force_is_no_part_of_a_name(text):
    war = WAR.with_forces(replace(WAR.army("Serbia-1"), name="Napoleon's Army"))
    assert orders(text, war) == [None]
    assert orders("Serbia: Napoleon rests", war) == RESTS[:1]


def test_a_case_that_names_anothers_general_is_a_proposal():
    (proposal,) = orders("Turkey: we bribe Davout, because he is greedy", NAMED)
    assert (proposal.nation, proposal.force, proposal.words.action) == (
        "Turkey",
        "",
        "we bribe Davout",
    )


@pytest.mark.parametrize("army", ["Hiller", "Hiller's VI Corps"])
def test_a_case_that_names_its_own_army_is_queried_and_is_not_chatter(army):
    (read,) = read_orders(f"Turkey: we reward {army}, because it is owed", NAMED).orders
    assert read.order is None
    assert [(choice.force, choice.kind) for choice in read.choices] == [("Turkey-2", "other")]


def test_a_part_that_another_army_has_in_its_name_is_queried():
    names = {"Serbia-1": "Hiller's Column", "Serbia-2": "Flying Column"}
    war = WAR.with_forces(*(replace(WAR.army(army), name=name) for army, name in names.items()))
    (read,) = read_orders("Serbia: the column rests", war).orders
    assert (read.order, list(read.choices)) == (None, RESTS)
