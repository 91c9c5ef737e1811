"""Three phones and a big screen at one table, served by a host on loopback."""

import re

import pytest

from tests.browser.phone import LAUNCH


@pytest.fixture
def host(hosts, built, tmp_path):
    return hosts(built, tables=tmp_path / "tables")


def leaving(phone, key, to):
    phone.button(key).click()
    phone.page.wait_for_url(re.compile(to), timeout=LAUNCH)
    return phone.wake()


def joined(phones, umpire, *seats):
    link, guests = umpire.page.url.partition("#")[0], []
    umpire.sees(f"Table code {link[-6:]}", link)
    for seat in seats:
        guests.append(phones(link, size=(1280, 720) if seat == "Big screen" else (390, 844)).open())
        guests[-1].within(2, seat)
        assert [url for url in guests[-1].requests if re.search(r"pyodide|python|\.zip", url)] == []
    umpire.tap("To the game")
    return guests


def test_two_turns_of_a_battle_outlive_the_host_and_go_home(phones, host):
    umpire = phones(host.url).open().ready()
    umpire.tap("Battle", "New battle", "Start")
    umpire.within(2, "Menu", "Live table")
    leaving(umpire, "Open a live table", "/table/")
    red, blue, screen = joined(phones, umpire, "Play Red", "Play Blue", "Big screen")

    red.sees("You are needed to play")
    assert blue.is_disabled("Next player")
    red.tap(
        "Move by type",
        "Dice",
        "Real dice",
        "Battle",
        "Red Infantry",
        "Attack Blue Infantry",
        "4 of them",
    )
    blue.sees("Waiting for Red to grade")
    assert not blue.has_button("Average")
    blue.tap("Blue argues")
    red.sees("You are needed to grade the argument of Blue")
    red.tap("Weigh it", "In your own words")
    red.type("Action", "They d")
    blue.tap("Dice", "Cavalry", "Battle")
    red.page.keyboard.insert_text("ig in")
    assert red.typed_in("Action") == "They dig in"
    red.tap("Weak", "Face 1", "Average", "1 of them")
    for phone in (red, blue, umpire, screen):
        phone.sees("Blue Infantry lost 3 stands", re.compile("real dice", re.I))

    umpire.tap("Range")
    umpire.type("Distance", "12 1/")
    red.tap("Next player")
    blue.sees("You are needed to play")
    umpire.page.keyboard.insert_text("2")
    assert umpire.typed_in("Distance") == "12 1/2"

    host.stop()
    for phone in (red, blue, umpire, screen):
        phone.page.get_by_text("Reconnecting").wait_for(timeout=8000)
    host.start()
    for phone in (red, blue, umpire, screen):
        phone.wake()
    assert umpire.typed_in("Distance") == "12 1/2"
    blue.tap("Blue Artillery", "Move")
    screen.sees("Rolled by Blue")
    blue.go("/battle")
    for phone in (blue, red, blue):
        phone.sees("You are needed to play")
        phone.tap("Next player")
    screen.sees("Turn 3")

    umpire.tap("Menu", "Live table")
    leaving(umpire, "Keep a copy", r"\d/#/")
    umpire.sees("Turn 3", "This game is at live table")
    host.stop()
    umpire.restart("/battle").tap("Carry on here", "Next player")
    umpire.sees("Turn 3", "Blue to play", "Blue Infantry, 17 of 20 stands")


def test_nations_write_at_once_and_the_umpire_judges_in_picking_order(phones, host):
    umpire = phones(host.url).launch()
    umpire.page.goto(host.url + "table")
    umpire.page.get_by_label("A new game").select_option("First Balkan War")
    leaving(umpire, "Open it", "/table/")
    bulgaria, serbia, screen = joined(phones, umpire, "Play Bulgaria", "Play Serbia", "Big screen")

    bulgaria.tap("Armies", "Bulgaria's 1st Army", "March", "Adrianople", "In your own words")
    serbia.tap("Armies", "Serbia's 2nd Army", "Rest", "In your own words")
    serbia.type("Reason 1", "The men are tired")
    bulgaria.type("Reason 1", "The roads are dry")
    bulgaria.tap("Send to the umpire")
    assert serbia.typed_in("Reason 1") == "The men are tired"
    serbia.tap("Send to the umpire", "Orders")
    serbia.sees("The men are tired")
    for phone in (serbia, screen):
        phone.lacks("The roads are dry")

    umpire.tap("Orders")
    umpire.sees(re.compile("(?s)The men are tired.*The roads are dry"))
    umpire.within(4, "Serbia's 2nd Army", "Viable", "Bulgaria's 1st Army", "Viable")
    umpire.tap("Campaign", "End move")
    for phone in (bulgaria, serbia, screen):
        phone.sees("Move 2 of 9")
    serbia.tap("Log")
    serbia.sees("The roads are dry")


def test_two_guests_play_a_move_with_the_app_in_three_seats_and_no_umpire(phones, host):
    bulgaria = phones(host.url).launch()
    bulgaria.page.goto(host.url + "table")
    bulgaria.page.get_by_label("A new game").select_option("First Balkan War")
    leaving(bulgaria, "Open it", "/table/")
    (serbia,) = joined(phones, bulgaria, "Play Serbia")
    bulgaria.tap("Menu", "Live table", "Play Bulgaria", "Yes, play", "Campaign")

    for phone, army in ((serbia, "Serbia's 2nd Army"), (bulgaria, "Bulgaria's 1st Army")):
        phone.sees("You are needed to give your orders")
        phone.tap("Armies", army, "Rest", "Let the dice judge")
        phone.sees(re.compile("[Tt]he reasons rolled"))
    serbia.tap("Play the others", "All at once")
    serbia.sees("Turkey: ", "Greece: ", "Montenegro: ")
    serbia.tap("Done", "I'm done")
    bulgaria.sees("The others")
    for phone in (serbia, bulgaria):  # the app may have attacked either
        while re.search("You are needed to (settle|retreat)", phone.words()):
            _answer_the_app(phone)
    bulgaria.tap("End move")
    for phone in (bulgaria, serbia):
        phone.sees("Move 2 of 9", "You are needed to give your orders")


def _answer_the_app(phone):
    keys = phone.page.get_by_role("button", name=re.compile("It stays|Settle it q"), disabled=False)
    is_clash = "Settle" in keys.first.inner_text()
    keys.first.click()
    if is_clash:
        phone.tap("Apply losses")
    phone.settle()


def test_an_app_with_no_host_says_how_to_get_one(phone):
    phone.tap("Menu", "Live table")
    phone.sees("companion --lan")
