"""From a fresh install to a table, and a second phone at a seat."""

import re

from tests.browser.test_live_table import host, joined, leaving  # noqa: F401


def test_a_fresh_install_opens_a_battle_and_a_link_adds_one_phone(phones, host):  # noqa: F811
    umpire = phones(host.url).open().ready()
    umpire.tap("Menu", "Live table")
    leaving(umpire, "Red against Blue", "/table/")
    (red,) = joined(phones, umpire, "Play Red")
    red.tap("Menu", "Live table", "Add a phone to your seat")
    red.sees("It works once")
    link = re.search(r"http\S+#/seat/[0-9a-f]{32}", red.words())[0]

    mate = phones(link).open()
    mate.sees("Join as Red")
    mate.page.reload()
    mate.wake().tap("Take the seat")
    mate.sees("Live as Red")
    assert "/seat/" not in mate.page.url
    red.sees("That link has been used")
    red.tap("Done")
    red.sees("This phone and 1 other")
