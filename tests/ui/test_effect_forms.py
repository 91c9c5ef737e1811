"""Choosing an effect, and where its form starts."""

import flet as ft
import pytest

from companion.games.battle.arguments import Argue, GradeArgument, RemoveStands
from companion.games.battle.lifecycle import EndBattle, NextBattle
from companion.games.state.battle import MoraleToTest
from companion.rules.prompts import PROMPTS
from companion.ui.screens.effects.choose import KIND_LABELS
from tests.example_routes import RED, RED_FOOT
from tests.examples import example_battle
from tests.games.playing import NOW
from tests.ui.screenless import drawn, name_of, play


async def win(player):
    await player.send(Argue(NOW, RED))
    await player.send(GradeArgument(NOW, "Strong"), 6)
    await player.tap("Choose its effect")


async def keys(player):
    shown = (c for c in await drawn(player.session) if isinstance(c, ft.OutlinedButton))
    return {name_of(key).split(",")[0]: key for key in shown}


def test_a_won_argument_offers_each_event_and_only_the_kinds_that_no_event_covers():
    async def story(player, app):
        await win(player)
        offered = await keys(player)
        events = {prompt.kind for prompt in PROMPTS if prompt.name in offered}
        kinds = {kind for kind, label in KIND_LABELS.items() if label in offered}
        assert all(prompt.name in offered for prompt in PROMPTS)
        assert events & kinds == {"words"}  # an obstacle is not thought of as a rule
        assert events | kinds >= set(KIND_LABELS)
        assert "Against the enemy\nSurrender or flight" in await player.words()

    play(example_battle, "/battle", story)


def test_a_house_rule_offers_each_kind_once():
    async def story(player, app):
        offered = set(await keys(player))
        assert offered >= set(KIND_LABELS.values())
        assert not offered & {prompt.name for prompt in PROMPTS}

    play(example_battle, "/battle/effect/house", story)


@pytest.mark.parametrize(("lasts", "formula"), [((), "1D6+1"), (("Lasts: This battle",), "1D6")])
def test_faster_movement_carries_over_unless_the_player_chooses_otherwise(lasts, formula):
    async def story(player, app):
        await win(player)
        await player.tap("Faster movement", *lasts, "Apply")
        await player.send(EndBattle(NOW))
        await player.send(NextBattle(NOW), 1, 1)
        book = app.game.rules(app.game.battle.player(RED).target).book
        assert book.troop("Infantry").formula() == formula

    play(example_battle, "/battle", story)


def test_raising_one_stands_status_makes_it_a_unit_of_its_own():
    async def story(player, app):
        await win(player)
        await player.tap("Raise status", "One stand", "Apply")
        battle = app.game.battle
        foot = [unit for unit in battle.units_of(RED) if unit.troop == "Infantry"]
        assert [(u.name, u.living, app.game.rules(battle.target_of(u)).tags) for u in foot] == [
            ("Infantry", 19, ()),
            ("Infantry 2", 1, ("Veteran",)),
        ]
        assert not battle.unclaimed

    play(example_battle, "/battle", story)


def test_applying_a_morale_test_leads_to_its_grading():
    async def story(player, app):
        await player.go("/battle/effect/house/1")
        await player.tap("Apply")
        assert isinstance(app.game.battle.pending, MoraleToTest)
        assert app.nav.route == "/battle"

    play(example_battle, "/rules/effects", story)


def test_removing_stands_by_hand_starts_on_none():
    async def story(player, app):
        assert (await keys(player))["Apply"].disabled
        await player.tap("Raise stands", "Apply")
        assert sum(unit.fled for unit in app.game.battle.units) == 1

    play(example_battle, "/battle/effect/house/stands", story)


def test_flight_starts_on_a_whole_unit_of_the_enemys_but_never_of_ones_own():
    async def story(player, app):
        await win(player)
        await player.tap("Surrender or flight")
        assert await player.value("Stands") == "19"
        await player.tap("Red Infantry")
        assert await player.value("Stands") == "0"

    play(example_battle, "/battle", story)


@pytest.mark.parametrize(
    ("event", "preview"),
    [("Longer range", "Hand to hand 1.5"), ("Faster movement", "Cavalry movement")],
)
def test_an_effect_for_a_player_starts_from_what_that_player_has(event, preview):
    async def story(player, app):
        await player.send(RemoveStands(NOW, RED_FOOT, "destroyed", 20))
        await win(player)
        await player.tap(event)
        assert f"Preview: {preview}" in await player.words()

    play(example_battle, "/battle", story)
