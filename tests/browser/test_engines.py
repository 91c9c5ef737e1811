"""WebKit, the iPhone's engine, and Firefox. `-m engines` runs the main journeys in both."""

import re

import pytest

from tests.browser.webdriver_phone import WebDriverPhone, firefox, webkit
from tests.journeys import test_battle, test_table, test_war

JOURNEYS = [
    test_table.test_an_evening_with_no_signal,
    test_battle.test_a_battle_rewrites_its_rules_and_hands_them_on,
    test_war.test_the_second_balkan_war_to_its_end_without_the_map,
]


def offline(driver, host):
    phone = WebDriverPhone(driver, host.url).open().ready()
    host.stop()
    return phone.restart()


def test_a_short_journey_in_webkit(built, hosts):
    with webkit() as driver:
        phone = offline(driver, hosts(built))
        phone.tap("Cavalry")
        moved = phone.sees(re.compile(r"Cavalry moves \d inches"))[0]
        phone.restart().sees(moved)
        phone.tap("Campaign", "Example war", "End move")
        phone.sees("Move 4 of 9")


@pytest.mark.engines
@pytest.mark.parametrize("journey", JOURNEYS)
@pytest.mark.parametrize("engine", [webkit, firefox])
def test_the_main_journeys(engine, journey, built, hosts):
    with engine() as driver:
        journey(offline(driver, hosts(built)))
