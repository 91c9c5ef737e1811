"""A released host's war, whose umpire's phone is lost, is taken up again with the command."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

from companion.host.table_folder import TableFolder
from companion.table.live.live_table import phone_id
from tests.store.running import run

FIXTURE = Path(__file__).parents[1] / "fixtures" / "second-release"
((CODE, SECRETS),) = json.loads((FIXTURE / "test-secrets.json").read_text("utf-8")).items()


def test_the_command_gives_a_war_a_new_umpire_and_its_players_stay(phones, hosts, built, tmp_path):
    host = hosts(built, tables=shutil.copytree(FIXTURE / "tables", tmp_path / "tables"))
    table = f"{host.url}table/{CODE}"

    def tables(*words):
        command = [sys.executable, "-m", "companion", "tables", "--tables", host.tables, *words]
        return subprocess.check_output(command, encoding="utf-8", errors="replace")

    def as_released(seat):
        """A browser that holds what the release left in it."""
        phone, kept = phones(table).launch(), [f"matrix-companion table {CODE}", SECRETS[seat]]
        phone.page.goto(host.url + "table")
        phone.page.evaluate("([k, v]) => localStorage.setItem(k, v)", kept)
        phone.page.goto(table)
        return phone.wake()

    umpire, turk = as_released(":umpire"), as_released("Turkey")
    turk.sees("Live as Turkey", "Move 2 of 9")
    umpire.sees("Live as the umpire")

    umpire.page.goto(host.url + "table")
    umpire.page.evaluate("localStorage.clear()")
    umpire.page.goto(table)
    umpire.wake().sees("Pick a seat")
    umpire.lacks("The capital is bare")

    link = re.search(r"open (\S+)", tables("link", CODE, "--address", host.url))[1]
    umpire.page.goto("about:blank")
    umpire.page.goto(link)
    umpire.wake().tap("Take the seat", "Orders")
    umpire.sees("Live as the umpire", "The capital is bare")
    umpire.tap("Bulgaria's", "Viable", "Allow anyway", "Campaign", "End move")
    turk.sees("Live as Turkey", "Move 3 of 9")

    umpire.tap("Menu", "Live table", "Umpire", "Drop the other phones")
    umpire.lacks("This phone and 1 other")
    seating = run(TableFolder(host.tables / CODE).seating())
    assert [phone_id(each) in seating.phones for each in SECRETS.values()] == [False, *[True] * 3]

    turk.page.goto("about:blank")
    turk.page.goto(link)
    turk.wake().sees("has been used")
    assert not turk.has_button("Take the seat")
