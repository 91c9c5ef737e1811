"""What the second release stored and the first did not. Never regenerate these fixtures."""

import json
import shutil
from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import Path

import pytest

from companion.games.state.rosters import ListedUnit
from companion.games.state.war import Deed, Picture, WarOptions
from companion.games.war.clashes import SettleClash
from companion.games.war.orders import JudgeOrder
from companion.games.war.strength import LoseMen
from companion.host.tables import Tables
from companion.platform.native import code_stamp
from companion.rules.methods import Finding
from companion.rules.verdicts import Verdict
from companion.scenarios.pictures import picture_of
from companion.scenarios.reading import read_scenarios
from companion.store.exchange.backup import read_whole_backup
from companion.store.shelves.files import FileShelf
from companion.table.backups import backup_text, gather
from companion.table.live.rights import UMPIRE_SEAT, WATCHING
from companion.ui.parts.own_orders import own_orders
from companion.words.war import status
from tests.games.playing import Play
from tests.store.contract import opened
from tests.store.running import run
from tests.table.seated import guest, send
from tests.ui.screenless import Player, launched

FIXTURE = Path(__file__).parents[1] / "fixtures" / "second-release"
STATES = json.loads((FIXTURE / "states.json").read_text("utf-8"))
((CODE, SECRETS),) = json.loads((FIXTURE / "test-secrets.json").read_text("utf-8")).items()
PICTURE = Picture("1649aee94716149d48a58acc", (2400, 1800))
THURSDAY = "a0b7bdf63b7c"


@pytest.fixture(scope="module")
def backup():
    return read_whole_backup((FIXTURE / "backup.json").read_bytes())


@pytest.fixture(scope="module")
def games(backup):
    return {saved.game.name: saved.game for saved in backup.games}


@pytest.fixture
def shelf(tmp_path):
    return FileShelf(shutil.copytree(FIXTURE / "stored", tmp_path / "stored"))


@pytest.fixture
def tables(tmp_path):
    return Tables(shutil.copytree(FIXTURE / "tables", tmp_path / "tables"), code_stamp())


def assert_kept(then, now, path):
    """Today's state may know more, and its story may tell more."""
    now = now.event if isinstance(now, Deed) else now.value if isinstance(now, Enum) else now
    if is_dataclass(now):
        parts = {part.name: getattr(now, part.name) for part in fields(now)}
        for key in then.keys() - {"volley"}:  # how long loose hits wait is no part of the record
            assert_kept(then[key], parts[key], f"{path}.{key}")
    elif isinstance(then, dict):
        assert list(then) == list(now), path
        for key in then:
            assert_kept(then[key], now[key], f"{path}.{key}")
    elif path.endswith(".deeds"):
        told = iter(now)
        assert all(any(is_kept(old, new) for new in told) for old in then), path
    elif isinstance(then, list):
        assert len(then) == len(now), path
        for number, (old, new) in enumerate(zip(then, now, strict=True)):
            assert_kept(old, new, f"{path}[{number}]")
    else:
        assert then == now, path


def is_kept(then, now):
    try:
        assert_kept(then, now, "")
    except (AssertionError, KeyError):
        return False
    return True


def test_each_game_is_in_the_state_that_its_release_worked_out(backup):
    assert {saved.game.name: len(saved.entries) for saved in backup.games} == {
        "By post": 12,
        "Quick play": 2,
        "Bohemia": 8,
        "Random battles": 150,
        "Random war": 150,
        "Thursday": 12,
    }
    for saved in backup.games:
        assert_kept(STATES[saved.id], saved.game, saved.game.name)


def test_the_phones_files_hold_all_that_its_backup_does(shelf, backup):
    async def backed_up():
        home = await opened(shelf, code_stamp())
        text = await backup_text(home, await gather(home, everything=True), with_armies=True)
        assert (home.game.name, home.settings.war_as_list) == ("By post", True)
        assert home.library.warnings == []
        return read_whole_backup(text)

    assert run(backed_up()) == backup


def test_my_armies_and_the_picture(backup, games):
    sizes = [(a.name, len(a.units), sum(unit.stands for unit in a.units)) for a in backup.armies]
    assert sizes == [("French", 10, 39), ("Prussian", 10, 85)]
    assert backup.armies[0].units[2] == ListedUnit("9ème Hussards", "Cavalry", "Hand to hand", 3)
    (picture,) = backup.pictures
    assert (len(picture), picture_of(picture), games["Bohemia"].war.picture) == (
        4695,
        PICTURE,
        PICTURE,
    )


def test_a_quick_battle_and_queued_orders_are_played_on_from_where_they_were(shelf):
    async def check():
        home = await opened(shelf, code_stamp())
        war = home.game.war
        assert (war.move, war.army("Serbia-1").men) == (2, 37_500)
        (clash,) = war.clashes
        assert clash.rolled.losses == {"Serbia-1": 0, "Bulgaria-2": 5_000}
        assert [volley.saves.faces for volley in clash.rolled.volleys] == [(1, 2), (6, 4, 4)]
        assert [(q.order.force, q.order.kind, q.order.words.reasons) for q in war.queue] == [
            ("Bulgaria-1", "rest", ("the men are tired",)),
            ("Bulgaria-3", "march", ("the roads are dry",)),
        ]
        await send(home, SettleClash(clash.id, clash.rolled.losses))
        await send(home, JudgeOrder(war.queue[1].id, "March", Finding(Verdict.VIABLE)), allow=True)
        war = home.game.war
        assert (war.army("Bulgaria-2").men, war.beaten) == (40_000, ("Bulgaria-2",))
        assert (war.army("Bulgaria-3").place, len(war.queue)) == ("vidin", 1)

    run(check())


def test_what_was_typed_and_not_sent_is_still_there(shelf):
    async def check():
        player = Player(*await launched(shelf, "/campaign/paste-orders"))
        assert await player.value("Players' messages") == "Serbia\n1st Army: march to Ni"
        assert [(o.force, o.kind, o.words.reasons) for o in own_orders(player.app)] == [
            ("Bulgaria-1", "rest", ("Boots are worn out",))
        ]
        await player.go("/campaign/correct/Greece-1")
        assert await player.value("Name") == "Army of Epirus"
        await player.run(lambda: player.app.home.switch(THURSDAY))
        await player.go("/judge")
        assert await player.value("Action") == "We dig in at Üsküb"
        assert await player.value("Reason 1") == "The ground is <soft>"

    run(check())


def test_an_own_campaign_and_a_scenario_file_keep_corderys_rules(games):
    stored = [game.war for game in games.values() if game.war and not game.war.scenario]
    assert stored
    for war in (*stored, *read_scenarios((FIXTURE / "scenario.toml").read_text("utf-8")).wars):
        # It stored three options, and the rest are Cordery's.
        assert war.options == WarOptions(*list(vars(war.options).values())[:3])
        assert war.cards
        game = Play("war", war)
        army = next(army for army in war.armies if not war.is_in_battle(army.id))
        game(LoseMen(army.id, 1))
        said = status(game.war, game.war.army(army.id))
        assert said.startswith("Weakened ")
        assert said.endswith("Halted: rested 0 of 2.")


def test_the_scenario_file():
    read = read_scenarios((FIXTURE / "scenario.toml").read_text("utf-8"))
    (war,) = read.wars
    assert picture_of(read.picture) == war.picture == PICTURE
    assert [(nation.name, nation.aims) for nation in war.nations] == [
        ("Redland", ""),
        ("Blueland", ""),
        ("Austria", "Hold Prague"),
        ("Prussia", ""),
    ]
    assert [(army.name, army.men, war.place(army.place).name) for army in war.armies] == [
        ("1st Army", 50_000, "Vienna"),
        ("Elbe Army", 100_000, "Dresden"),
    ]
    vienna = war.place(war.armies[0].place)
    assert (len(war.places), vienna.at) == (12, (120, 90))
    assert [war.place(each).name for each in vienna.borders] == ["Linz", "Brno", "Graz"]
    assert war.cards == {"Normal March": 6, "Plague": 2}


def test_a_hosts_table_opens_with_its_phones_still_seated(tables):
    async def check():
        live = await tables.get(CODE)
        assert_kept(STATES[live.table.id], live.table.game, "the table")
        phones = {seat: guest(live, secret) for seat, secret in SECRETS.items()}
        seats = [phone.seat for phone in phones.values()]
        assert seats == [UMPIRE_SEAT, "Bulgaria", "Turkey", WATCHING]
        assert guest(live, "0" * 64).seat is None
        assert (live.table.journal.last.by, live.library.warnings) == ("Bulgaria", [])

        war = phones[UMPIRE_SEAT].game.war
        assert (war.move, war.army("Bulgaria-3").place) == (2, "vidin")
        assert war.hands == {"Turkey": ("Rally",)}
        assert [queued.order.words.reasons for queued in war.queue] == [("The capital is bare",)]
        assert "capital" not in repr(phones["Turkey"].game.war.queue)
        copy = read_whole_backup(await phones[UMPIRE_SEAT].copy())
        assert [army.name for army in copy.armies] == ["French", "Prussian"]

        await phones["Turkey"].start()
        turk = Player(*await launched(None, "/campaign/rest/Turkey-2", phones["Turkey"]))
        assert (turk.app.settings.unit, await turk.value("Reason 1")) == ("cm", "Winter is coming")

    run(check())
