"""Nothing runs off a screen that nobody can scroll, and it follows play in another window."""

import pytest

from companion.games.battle.lifecycle import StartBattle
from companion.games.core.flow import Hearing, play
from companion.games.core.opening import begin, open_game
from companion.games.effects.amending import Amend
from companion.games.state.debrief import AIMS
from companion.games.state.rosters import ListedUnit, Roster
from companion.games.war.debrief import BeginDebrief, TurnDebrief
from companion.games.war.moves import EndMove
from companion.games.war.setup import SetNation
from companion.rules.changes import Tag
from companion.scenarios.built_in import scenarios
from companion.table.backups import backup_text
from tests.games.seminar import argue, roll, seminar, then
from tests.journeys.screenless_phone import ScreenlessPhone

TELEVISION, PROJECTOR = (1920, 1080), (1024, 768)
# Flutter cuts a box that is partly hidden down to what is seen, so a cut one touches an edge.
WHOLE = """(lowest) => [...document.querySelectorAll("flt-semantics")].filter((node) => {
    const box = node.getBoundingClientRect();
    const inside = box.top >= 0 && box.bottom <= innerHeight - 15 && box.right <= innerWidth - 15;
    return !node.querySelector("flt-semantics") && box.height > lowest && inside;
}).map((node) => node.getAttribute("aria-label") ?? node.textContent).join("\\n")"""
TAGS = ("Entrenched behind a zariba", "Short of water", "Led by a famous general")


def battle(units):
    listed = tuple(ListedUnit(f"Regiment {n}", "Infantry", "Rifles", 20) for n in range(units))
    start = StartBattle(rosters=(Roster("Red", listed), Roster("Blue", listed)))
    outcomes = begin(open_game("Big", "battles"), start)
    target = outcomes[-1].game.battle.players[0].target
    for tag in TAGS:
        outcomes.append(play(outcomes[-1].game, Amend(Tag(tag), target, "this battle"), Hearing()))
    names = [f"{side} Regiment {n}," for side in ("Red", "Blue") for n in range(units)]
    return outcomes, [*names, *TAGS]


def war(nations):
    names = [f"Duchy {n} of {nations}" for n in range(nations)]
    opening = open_game("Big", "war", scenarios()["First Balkan War"])
    return begin(opening, *(SetNation(name, "League") for name in names)), [*names, "as printed"]


def backup_of(outcomes):
    with ScreenlessPhone() as maker:
        maker.open()._run(maker.app.home.adopt(outcomes))
        saved = maker._run(maker.app.table.read_whole())
        return maker._run(backup_text(maker.app.home, [saved], with_armies=False)).encode()


def big_screen_of(phones, outcomes, name):
    phone = phones(size=TELEVISION).open("/import")
    phone.upload(backup_of(outcomes))
    phone.tap("Import")
    phone.sees(f"Games, now {name}")
    phone.tap("Menu", "Big screen")
    return phone


@pytest.mark.parametrize(("make", "size"), [(battle, 10), (battle, 60), (war, 40)])
def test_everything_is_in_view(phones, make, size):
    outcomes, names = make(size)
    phone = big_screen_of(phones, outcomes, "Big")

    def missing():
        seen = phone.page.evaluate(WHOLE, 0)
        return [name for name in names if name not in seen]

    phone.until(lambda: not missing(), f"Out of view: {missing()}", 10)


def lesson():
    """A game, and what is on the screen after each of its last steps."""
    outcomes = seminar()
    for actor in range(7):
        argue(outcomes, actor)
        roll(outcomes)
    argue(outcomes, 7)
    roll(outcomes)
    for command in (EndMove(1), BeginDebrief(), TurnDebrief(1), TurnDebrief(AIMS)):
        war = then(outcomes, command)
    tracks = [f"{track.name} at" for track in war.situation.tracks]
    return outcomes, [
        ["Plan 7", "58%", *(f"{side} {n}:" for side in ("Pro", "Con") for n in range(1, 11))],
        ["Proposal succeeds", "Rolled 4, 5", "Fact 7a", "Fact 7b", "Fact 7c"],
        ["Yet to act", *tracks, "Fact 7a", "Fact 7b", "Fact 7c"],
        ["How it began", *tracks],
        [*(f"Plan {actor}" for actor in range(8)), *tracks],
        ["Who met their aims?", *(f"{nation.name}:" for nation in war.nations)],
    ]


def test_a_class_of_eight_can_read_every_scene_from_the_back(phones):
    outcomes, scenes = lesson()
    phone = big_screen_of(phones, outcomes, "The seminar")

    def unread(names):
        """Text that is cut off by its card, or has shrunk, is lower than its lines should be."""
        lines = 2 if names is scenes[0] else 1
        seen = phone.page.evaluate(WHOLE, phone.page.viewport_size["height"] * lines / 38)
        return [name for name in names if name not in seen]

    for names in reversed(scenes):
        for width, height in (TELEVISION, PROJECTOR):
            phone.page.set_viewport_size({"width": width, "height": height})
            phone.settle()
            phone.until(lambda: not unread(names), f"At {width}: {unread(names)}", 10)  # noqa: B023
        phone.page.keyboard.press("Control+z")


def test_it_names_the_winner_and_follows_a_rematch(phones):
    phone = phones(size=TELEVISION).open()
    phone.tap("Battle", "Example battle", "Menu", "Big screen")
    television, laptop = phone.page, phone.context.new_page()
    phone.use(laptop)
    phone.open("/battle")
    for taps, words in ((["End battle", "Won by Blue"], "Won by Blue"), (["Rematch"], "Turn 1")):
        phone.page = laptop
        phone.tap(*taps)
        phone.page = television
        phone.sees(words)
