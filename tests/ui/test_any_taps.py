"""Random taps and typing on the real screens, with no browser. Nothing may go unexpectedly wrong."""

from random import Random

import flet as ft
import pytest

from companion.games.examples import example_battle, example_war
from companion.rules.prompts import PROMPTS
from tests.store.running import run
from tests.ui.screenless import drawn, running

TYPED = ["", "0", "3", "12,5", "80k", "-1", "250", "<b>Üsküb</b> 🐎", "Red", "x" * 500]
FRAME = 9  # about how many of a screen's buttons are the header and the tabs


@pytest.mark.parametrize("number", range(len(PROMPTS)), ids=[prompt.name for prompt in PROMPTS])
def test_each_suggested_event_can_be_applied_as_it_is_prefilled(number):
    async def apply():
        session, app = await running(example_battle, f"/battle/effect/house/{number}")
        before = app.game
        buttons = [c for c in await drawn(session) if isinstance(c, ft.OutlinedButton)]
        button = next(b for b in buttons if getattr(b.content, "value", "") == "Apply")
        await session.dispatch_event(button._i, "click", None)
        return before, app.game

    before, after = run(apply())
    prompt = PROMPTS[number]
    if prompt.kind == "stands":
        assert [unit.fled for unit in after.battle.units if unit.fled] == [19]
    else:
        (effect,) = after.effects[len(before.effects) :]
        assert (effect.change.kind, effect.change.subject, effect.duration) == (
            prompt.kind,
            prompt.subject,
            prompt.duration,
        )
        assert effect.target.name.startswith("Blue") == prompt.aimed_at.startswith("enemy")
        assert (effect.target.name == "everyone") == (prompt.name == "Place an obstacle")
        assert bool(effect.target.unit) == prompt.aimed_at.endswith("unit")


async def monkey(seed):
    session, app = await running(
        *((example_battle, "/battle"), (example_war, "/campaign"))[seed % 2]
    )
    rng, routes = Random(seed), set()
    for _ in range(300):
        shown = await drawn(session)
        assert not [
            c.value for c in shown if isinstance(c, ft.Text) and "went wrong" in (c.value or "")
        ]
        routes.add(app.trail.route)
        fields = [c for c in shown if isinstance(c, ft.TextField)]
        buttons = [c for c in shown if isinstance(c, ft.OutlinedButton) and c.on_click]
        if fields and rng.random() < 0.2:
            await session.dispatch_event(rng.choice(fields)._i, "change", rng.choice(TYPED))
        else:
            own = buttons[4:-5] if len(buttons) > FRAME and rng.random() < 0.88 else buttons
            await session.dispatch_event(rng.choice(rng.choice([own, own[-4:]]))._i, "click", None)
    return routes


@pytest.mark.parametrize("seed", range(6))
def test_no_run_of_taps_breaks_a_screen(seed, capsys):
    assert len(run(monkey(seed))) > 5
    assert capsys.readouterr().err == ""
