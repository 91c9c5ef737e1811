"""A pasted order does what it names, and the chatter around it is the umpire's to act on."""

import pytest


def paste(phone, text):
    phone.tap("Campaign", "New campaign", "Start", "Orders", "Paste orders")
    phone.type("Players' messages", text)


def queued(phone):
    return [(q.order.force, q.order.kind, q.order.place) for q in phone.app.game.war.orders]


@pytest.mark.parametrize(
    ("line", "army", "title", "place"),
    [
        ("2nd Army to Sanjak", "Serbia-2", "Serbia's 2nd Army", "Sanjak"),
        ("4th Army withdraws to Kozani", "Turkey-4", "Turkey's 4th Army", "Kozani"),
        ("1st Army attacks Adrianople", "Bulgaria-1", "Bulgaria's 1st Army", "Adrianople"),
        ("Send the 3rd Army to Uskub", "Turkey-3", "Turkey's 3rd Army", "Üsküb"),
    ],
)
def test_an_army_and_a_place_march_after_one_answer(phone, line, army, title, place):
    paste(phone, line)
    phone.tap(f"{title}: march to {place}", "Queue them", title, "Viable")
    war = phone.app.game.war
    assert war.place(war.army(army).place).name == place


def test_both_deeds_of_a_line_are_queued(phone):
    paste(phone, "Bulgaria\n3rd Army marches to Plovdiv and attacks")
    phone.tap("Bulgaria's 3rd Army: march to Plovdiv", "Also Bulgaria's 3rd Army: fight")
    phone.type(
        "Players' messages", "4th Army rests\nBulgaria\n3rd Army marches to Plovdiv and attacks"
    )
    phone.tap("Queue them")
    assert queued(phone) == [
        ("Turkey-4", "rest", ""),
        ("Bulgaria-3", "march", "plovdiv"),
        ("Bulgaria-3", "fight", ""),
    ]


@pytest.mark.in_browser
def test_chatter_withdraws_an_order_or_becomes_one(phone):
    paste(
        phone, "Serbia\n1st Army rests\nI withdraw that order\n2nd Army rests\nSanjak looks better"
    )
    phone.tap("Withdraw: 1st Army rests", "Make an order: Sanjak looks better")
    phone.tap("Serbia's 2nd Army: march to Sanjak", "Queue them")
    phone.sees("Serbia's 2nd Army: Rest", "Serbia's 2nd Army: Normal March to Sanjak")
    phone.tap("Campaign")
    phone.sees("2 waiting")


def test_chatter_withdraws_an_order_that_is_already_queued(phone):
    paste(phone, "Serbia\n1st Army rests\n2nd Army rests")
    phone.tap("Queue them", "Paste orders")
    phone.type("Players' messages", "Serbia\n2nd Army rests\nI withdraw that order")
    phone.tap("Withdraw: 2nd Army rests")
    assert queued(phone) == [("Serbia-1", "rest", "")]


def test_a_line_with_no_army_becomes_its_nations_action(phone):
    paste(phone, "Greece: we arm the militias, because they ask for it")
    phone.tap("Queue them")
    (order,) = (each.order for each in phone.app.game.war.orders)
    assert (order.nation, order.kind) == ("Greece", "other")
    assert (order.words.action, order.words.reasons) == (
        "we arm the militias",
        ("they ask for it",),
    )


def test_a_choice_that_moves_nothing_says_so_and_a_rule_is_no_chatter(phone):
    paste(phone, "4th Army to Kozani\n--\nMehmet")
    assert phone.has_button("Turkey's 4th Army: to Kozani, words only: it moves nothing")
    assert phone.words().count("moves nothing") == 1
    assert phone.words().count("No order.") == 1
