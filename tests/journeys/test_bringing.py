"""Players' own armies, maps and orders, within their tap budgets."""

import re

import pytest

from companion.scenarios.drawing import map_of
from companion.scenarios.reading import read_scenarios

TWO_ARMIES = """Hi all, lists for Thursday:

French
  6 x Line Infantry (muskets) @ 4SP = 24SP
  * A battery of rifled artillery, 2 stands
  9ème Hussards (240 men)
  4. Grenadiers (7)
  Voltigeurs, 3 stands
  Chasseurs, 3 stands
  Cuirassiers, 4 stands
  Zouaves, 5 stands
  Turcos, 5 stands
  Mitrailleuse, 1 stand
  Total: 31SP

Prussian
""" + "".join(f"  {n}th Infantry, {n} stands\n" for n in range(4, 14))
PLACES = """Vienna (Austria): Linz, Brno, Graz
Linz (Austria): Passau, Salzburg
Graz (Austria): Trieste, Salzburg
Trieste (Austria): Adriatic
Adriatic (sea)
Brno (Austria): Prague
Prague (Austria): Dresden
Dresden (Prussia): Berlin, Breslau
Breslau (Prussia): Brno, Berlin
Berlin (Prussia)
"""
ARMIES = "Austrians\n  1st Army, 50,000, Vienna\nPrussia\n  Elbe Army, 100k, Dresden"
MESSAGES = """On Monday Ana wrote:
> Serbia
> 2nd Army: rest

Bulgaria
1st Army: march to Adrianople because the roads are dry
9th Army: rest
"""


@pytest.mark.in_browser
def test_two_pasted_armies_reach_turn_1_and_are_used_again(phone):
    phone.within(3, "Battle", "New battle", "Paste a list")
    phone.type("The list", TWO_ARMIES)
    phone.sees(
        "French: 10 units",
        "Prussian: 10 units, 85 stands",
        "9ème Hussards: 3 stands of Cavalry",
        "Guessed",
    )
    phone.within(6, "Keep in My armies", "Use them", "Start")
    phone.sees(re.compile("Turn 1", re.I), "9ème Hussards")

    phone.go("/dice")
    phone.within(8, "Menu", "My armies", "French")
    shared = phone.copied("Copy")
    phone.tap("Delete", "Paste a list")
    phone.type("The list", f"Here is mine!\n{shared}\nCheers")
    phone.tap("Save")
    phone.sees("French", "10 units")
    phone.go("/battle/new")
    phone.within(6, "Army of player 1: Prussian", "Army of player 2: French", "Start")
    phone.sees("Prussian", "13th Infantry")


def test_one_tap_says_what_bare_brackets_hold(phone):
    phone.go("/battle/new/list")
    phone.type("The list", "Red\n  Grenadiers (7)\n  Fusiliers (12)\n  ???")
    phone.sees("2 units, 19 stands")
    phone.tap("Brackets hold: Men")
    phone.sees("2 units, 2 stands")


def test_a_rematch_has_the_same_forces_at_full_strength(phone):
    phone.tap("Battle", "New battle", "Start")
    before = [(unit.name, unit.living) for unit in phone.app.game.battle.units]
    phone.go("/battle/effect/house/stands")
    phone.tap("Red Infantry", "All 20", "Apply")
    assert before != [(unit.name, unit.living) for unit in phone.app.game.battle.units]
    phone.go("/battle/end")
    phone.tap("A draw")
    phone.within(2, "Rematch")
    assert before == [(unit.name, unit.living) for unit in phone.app.game.battle.units]


@pytest.mark.in_browser
def test_a_pasted_campaign_is_marched_across_shared_and_started_on_another_phone(
    phone, second_phone
):
    phone.within(5, "Campaign", "New campaign", "Your own campaign", "Start", "Paste places")
    phone.type("Places and routes", PLACES + "Passau: Salzberg")
    phone.sees("“Salzberg” looks like Salzburg")
    phone.within(4, "Salzberg is Salzburg", "Use them", "Paste armies")
    phone.type("Armies", ARMIES)
    phone.within(4, "Raise them")
    phone.sees(re.compile("Move 1", re.I))

    phone.go("/campaign/setup")
    scenario = phone.download("Share as a scenario")
    (war,) = read_scenarios(scenario.decode()).wars
    assert len(war.places) == 12
    ids, phone.drawing = {place.name: place.id for place in war.places}, map_of(war)
    phone.tap("Campaign", "Whole map")
    phone.touch_map(ids["Vienna"], down=11)
    phone.touch_map(ids["Brno"])
    phone.tap("Viable", "Armies")
    phone.sees(re.compile(r"Austria's 1st Army[^\n]*(\n[^\n]*){0,3}Brno"))

    second_phone.open().tap("Campaign", "New campaign")
    second_phone.upload(scenario, "ours.toml", "Open a scenario file")
    second_phone.sees("(from the file)")
    second_phone.tap("Start", "Armies")
    second_phone.sees("Elbe Army", "Dresden", "Vienna")


@pytest.mark.in_browser
def test_a_move_runs_from_pasted_orders_to_its_bulletin(phone):
    phone.tap("Campaign", "New campaign", "Start")
    for _ in range(2):
        phone.go("/campaign/paste-orders")
        phone.type("Players' messages", MESSAGES)
        phone.sees("1 query still open")
        phone.tap("Leave out: 9th Army", "Queue them")
    phone.tap("Campaign")
    phone.sees("2 waiting")
    phone.tap("Orders")
    phone.within(2, "Bulgaria's 1st Army", "Viable")
    phone.within(2, "Serbia's 2nd Army", "Ridiculous")
    phone.sees("No orders are waiting")
    phone.tap("Campaign", "End move")
    bulletin = phone.copied("Bulletin", "Copy")
    assert "the roads are dry" in bulletin
    assert re.search(r"1st Army.*Adrianople", bulletin)
    assert len(phone.download("Save the map")) > 10_000


def test_a_player_sends_orders_from_a_copy_and_the_umpire_keeps_their_words(phone, second_phone):
    for each in (phone, second_phone.open()):
        each.tap("Campaign", "New campaign", "Start", "Armies")
    second_phone.tap(
        "Bulgaria's 1st Army", "March", "Adrianople", "For the umpire", "In your own words"
    )
    second_phone.type("Reason 1", "The roads are <dry>")
    second_phone.type("Reason 2", "The Turks are asleep")
    message = second_phone.copied("Add to my orders", "My orders", "Copy")
    phone.tap("Orders", "Paste orders")
    phone.type("Players' messages", "".join(f"> {line}\n" for line in message.splitlines()))
    phone.tap("Queue them", "Bulgaria's 1st Army", "Faulty: Reason 2")
    phone.type("The umpire's remark", "They are wide awake")
    phone.tap("Viable")
    for route in ("/log", "/campaign/story"):
        phone.go(route)
        phone.sees("The roads are <dry>", "They are wide awake", "Faulty: reason 2")


def test_a_clash_is_settled_quickly_and_its_losses_can_be_edited(phone):
    phone.tap("Campaign", "New campaign", "Second Balkan War", "Start", "Armies")
    phone.tap("Bulgaria's 2nd Army", "March", "Üsküb", "Viable")
    phone.tap("Bulgaria's 2nd Army", "Fight", "Ambush", "Viable")
    phone.sees(re.compile(r"\d+%"))
    before = phone.app.game.war.armies
    phone.within(1, "Settle it quickly")
    assert phone.app.game.war.armies == before
    phone.type("Lost by Serbia", "12.5k")
    phone.within(2, "Apply losses")
    phone.sees("37,500 men")


def test_a_correction_is_queried_though_the_first_order_is_already_queued(phone):
    phone.tap("Campaign", "New campaign", "Start", "Orders", "Paste orders")
    message = "Bulgaria\n3rd Army: march to Vidin"
    phone.type("Players' messages", message)
    phone.tap("Queue them", "Paste orders")
    phone.type("Players' messages", f"{message}\nSorry, I meant Plovdiv")
    phone.sees("1 query still open", "march to Plovdiv", "already with the umpire")
