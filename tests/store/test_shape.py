"""Whatever imports opens on every screen, and whatever the app can write imports."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games.battle.lifecycle import BattleStarted
from companion.games.core.flow import Hearing, unfold
from companion.games.core.opening import open_game
from companion.games.effects.amending import Amend
from companion.games.state.battle import Battle, Player, Unit
from companion.games.state.game import Game
from companion.rules.changes import change_from
from companion.scenarios.examples import example_war
from companion.store.errors import StoreError
from companion.store.exchange.backup import SavedGame, read_backup, write_backup
from companion.store.format.entries import Entry
from companion.store.journal.pages import Pages
from companion.store.shelves.shelf import MemoryShelf
from companion.table.backups import gather
from tests.example_routes import BATTLE, WAR
from tests.examples import example_battle
from tests.games.chaos import OPENINGS
from tests.games.harbour import harbour_game
from tests.store.contract import opened, roll
from tests.store.running import run
from tests.store.test_any_run import played
from tests.ui.screenless import Player as Tapper
from tests.ui.screenless import running


def backup_of(outcomes):
    entries = [Entry.of(outcome, follows=n) for n, outcome in enumerate(outcomes)]
    return write_backup([SavedGame("0123456789ab", entries, outcomes[-1].game)])


EXAMPLES = {
    "battle": backup_of(example_battle()),
    "war": backup_of(example_war()),
    "harbour": backup_of(harbour_game()),
}
ROUTES = {"battle": BATTLE.split(), "war": [*WAR.split(), "dice", "range", "battle", "fairness"]}
ROUTES["harbour"] = ["campaign", "campaign/story", "campaign/bulletin", "big-screen", "log"]


def entries_of(data):
    return data["games"][0]["entries"]


def damaged(example, path, value):
    data = json.loads(EXAMPLES[example])
    holder = entries_of(data)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return json.dumps(data)


OPENING = (0, "events", 0)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ((2, "id"), entries_of(json.loads(EXAMPLES["war"]))[0]["id"], "entry 3: It has the id of"),
        ((*OPENING, "name"), " ", "One game has no name"),
        ((*OPENING, "war", "nations", 0, "name"), "", "entry 1: One nation has no name"),
        ((*OPENING, "war", "places", 0, "name"), "", "One place has no name"),
        ((*OPENING, "rulebook", "weapons", 0, "name"), "", "no weapon called “Hand to hand”"),
        ((*OPENING, "rulebook", "grades"), [], "no grade called"),
        ((*OPENING, "kind"), "duel", "'duel' is not one of 'quick', 'battles' or 'war'.$"),
        ((1, "kind"), "did", "'did' is not one of 'do', 'undo' or 'redo'.$"),
        ((*OPENING, "rulebook", "troops"), 7, "has a part of the wrong kind.$"),
    ],
    ids=lambda value: value if isinstance(value, str) and " " in value else "",
)
def test_a_game_of_the_wrong_shape_is_refused_in_plain_words(path, value, cause):
    with pytest.raises(StoreError, match=cause):
        read_backup(damaged("war", path, value))


def event_at(tag):
    entries = entries_of(json.loads(EXAMPLES["harbour"]))
    return next(path[:-1] for path, value in paths(entries) if (path[-1], value) == ("type", tag))


@pytest.mark.parametrize(
    ("tag", "path", "value", "cause"),
    [
        ("TrackSet", ("track", "value"), 99, "A track's value"),
        ("TrackSet", ("track", "high"), 0, "A track's high end"),
        ("TrackSet", ("track", "owner"), "x", "nation"),
        ("FactSet", ("fact", "text"), " ", "One fact has no text"),
        ("FactSet", ("fact", "from_move"), 0, "A fact's move"),
        ("MarkerSet", ("marker", "at"), "x", "place"),
        ("MarkerSet", ("marker", "name"), "", "One marker has no name"),
        ("Proposed", ("reasons", 1, "by"), "x", "nation"),
        ("Proposed", ("assessment", "method"), "augury", "no way to judge"),
        ("GameOpened", ("war", "situation", "tracks", 1, "id"), "grain", "id of another"),
    ],
)
def test_a_damaged_situation_or_proposal_is_refused(tag, path, value, cause):
    with pytest.raises(StoreError, match=cause):
        read_backup(damaged("harbour", (*event_at(tag), *path), value))


def test_names_that_the_first_release_let_clash_still_import():
    players = (Player("a", "Anna", "Allies"), Player("b", "Bob", "ALLIES"))
    units = tuple(Unit(unit, "a", "Infantry", "Infantry", "Rifles", 6) for unit in "xy")
    start = unfold(Game(), [open_game("Old", "battles")])
    started = unfold(start.game, [BattleStarted(Battle(1, players, units, active="a"))])
    assert read_backup(backup_of([start, started]))[0].game.battle.units == units


@pytest.mark.parametrize("kind", OPENINGS)
@settings(max_examples=8)
@given(st.integers(0, 2**32))
def test_any_game_that_was_played_imports(kind, seed):
    async def check():
        home, _ = await played(OPENINGS[kind], seed, 250)
        games = await gather(home, everything=True)
        assert read_backup(write_backup(games)) == games

    run(check())


def test_quick_play_imports_after_its_old_rolls_are_dropped():
    async def check():
        home = await opened(MemoryShelf())
        await home.table.send(Amend(change_from("range", "Rifles", 18)), Hearing())
        for _ in range(150):
            await roll(home)
            await home.table.tidy()
        games = await gather(home, everything=True)
        assert len(games[0].entries) < 150
        assert read_backup(write_backup(games)) == games

    run(check())


def paths(value, path=()):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield (*path, key), value[key]
        if isinstance(value[key], dict | list):
            yield from paths(value[key], (*path, key))


def damages(example):
    """For one value of each field, others of the same kind, which get past the codec."""
    entries = entries_of(json.loads(EXAMPLES[example]))
    fields = {}
    for path, value in paths(entries):
        if len(path) > 3 and path[-1] != "type":
            event = entries[path[0]]["events"][path[2]]["type"]
            keys = [key for key in path if isinstance(key, str)]
            last = "*" if keys[-2] in ("cards", "holders") else keys[-1]
            fields.setdefault((event, *keys[:-1], last, type(value)), (path, value))
    for path, value in fields.values():
        others = {
            str: ["", "x"],
            int: [-1, 0, 10**9],
            list: [[], value * 2] if isinstance(value, list) else [],
            dict: [{}, {"x": 1}, {"x": "x"}, {"x": ["x"]}],
        }
        yield from ((path, other) for other in others.get(type(value), []) if other != value)


async def broken_screens(example, path, value):
    try:
        (saved,) = read_backup(damaged(example, path, value))
    except StoreError:
        return []
    player = Tapper(*await running(example_battle, "/about"))
    app, broken = player.app, []
    await Pages(app.home.library.shelf, saved.id).write_all(saved.entries, saved.game)
    await app.home.switch(saved.id)
    for route in ROUTES[example]:
        app.nav.go(f"/{route}")
        app.view.redraw()
        words = await player.words()
        # A route that names a unit or an army may fairly find it gone.
        if "went wrong" in words or ("Nothing to show" in words and route.count("/") < 2):
            broken.append((route, words.partition("Nothing to show")[2][:120]))
    return broken


DAMAGES = [
    ("war", (*OPENING, "war", "nations", 0, "name"), ""),
    ("battle", (*OPENING, "rulebook", "troops", 0, "name"), ""),
    ("battle", (*OPENING, "rulebook", "weapons"), []),
    *((name, *damage) for name in EXAMPLES for damage in Random(1).sample([*damages(name)], 8)),
]


@pytest.mark.parametrize(("example", "path", "value"), DAMAGES)
def test_whatever_imports_opens_on_every_screen(example, path, value):
    assert run(broken_screens(example, path, value)) == []
