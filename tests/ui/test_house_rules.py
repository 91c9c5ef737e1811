"""House rules: their forms, sharing them, and taking them into a new game."""

import pytest

from companion.games.effects.amending import Amend
from companion.rules.changes import change_from
from companion.words.effects import change_words
from tests.examples import example_battle
from tests.ui.screenless import play


def test_rules_that_were_not_copied_are_not_said_to_be_and_ones_own_change_nothing():
    async def story(player, app):
        await player.tap("Copy")
        ours = app.device.orders[-1][1]
        app.device.obeys = False
        await player.tap("Copy")
        assert app.notices.current.text == "Nothing was copied."
        await player.type("Paste", ours)
        await player.tap("Adopt them")
        assert app.notices.current.text == "Nothing has changed."

    play(example_battle, "/rules/share", story)


def test_a_fault_in_pasted_rules_is_told_once():
    async def story(player, app):
        await player.type("Paste", "range 18")
        assert (await player.words()).count("not a set of house rules") == 1

    play(example_battle, "/rules/share", story)


def test_a_typed_range_is_not_read_again_in_another_unit():
    async def story(player, app):
        await app.taps.run(lambda: app.set(unit="cm"))
        assert (await player.field("New range (cm)")).value == "68.58"
        await player.type("New range", "100")
        await app.taps.run(lambda: app.set(unit="in"))
        await player.tap("Apply")
        assert app.game.rules().book.weapon("Rifles").range == 27

    play(example_battle, "/battle/effect/house/range", story)


@pytest.mark.parametrize("tab", ["battle", "campaign"])
@pytest.mark.parametrize(("taps", "reach"), [((), 18), (("Keep 1 house rule",), 12)])
def test_quick_plays_house_rules_come_into_a_new_game_unless_declined(tab, taps, reach):
    async def story(player, app):
        await app.home.switch("quick")
        await app.taps.run(lambda: app.sender.send(Amend(change_from("range", "Rifles", 18))))
        await player.tap(*taps, "Start")
        assert app.game.kind != "quick"
        assert app.game.rules().book.weapon("Rifles").range == reach

    play(example_battle, f"/{tab}/new", story)


@pytest.mark.parametrize(
    ("kind", "preview"),
    [("range", "Rifled artillery 72 inches"), ("movement", "Artillery movement")],
)
def test_an_effect_for_one_unit_starts_from_what_that_unit_has(kind, preview):
    async def story(player, app):
        await player.tap("For: Red", "Unit: Artillery")
        assert f"Preview: {preview}" in await player.words()

    play(example_battle, f"/battle/effect/house/{kind}", story)


def test_a_rule_for_one_battle_is_not_kept_for_a_new_game():
    async def story(player, app):
        await app.taps.run(
            lambda: app.sender.send(Amend(change_from("range", "Bows", 9), duration="this battle"))
        )
        await player.tap("Keep 1 house rule", "Start")
        assert [change_words(effect.change) for effect in app.game.effects] == ["Rifles 18 inches"]

    play(example_battle, "/battle/new", story)
