"""Random taps and typing on the real screens, with no browser. Nothing may go unexpectedly wrong."""

import asyncio
from random import Random

import flet as ft
import msgpack
import pytest
from flet.controls.context import _context_page
from flet.messaging.connection import Connection
from flet.messaging.protocol import configure_encode_object_for_msgpack
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub

from companion.games.examples import example_battle, example_war
from companion.rules.prompts import PROMPTS
from companion.store.shelf import MemoryShelf
from companion.ui.device import Facts
from companion.ui.start import start
from tests.store.running import run

TYPED = ["", "0", "3", "12,5", "80k", "-1", "250", "<b>Üsküb</b> 🐎", "Red", "x" * 500]
FRAME = 9  # about how many of a screen's buttons are the header and the tabs


def pack(value):
    msgpack.packb(value, default=configure_encode_object_for_msgpack(ft.BaseControl))


class Nowhere(Connection):
    def send_message(self, message):
        pack([message.action, message.body])


def controls(node):
    for each in node if isinstance(node, list) else [node]:
        if isinstance(each, ft.BaseControl) and getattr(each, "visible", True):
            yield each
            for name in ("_b", "content", "controls"):
                yield from controls(getattr(each, name, None))


async def running(example, route):
    connection = Nowhere()
    connection.pubsubhub, connection.loop = PubSubHub(), asyncio.get_running_loop()
    session = Session(connection)
    _context_page.set(session.page)
    pack(session.get_page_patch())
    app = await start(session.page, MemoryShelf(), lambda *_: None, Facts(), route)
    app.is_double_tap = lambda _: False
    await app.library.adopt(example())
    app.redraw()
    return session, app


async def drawn(session):
    for _ in range(6):
        await asyncio.sleep(0)
    return list(controls(session.page.controls))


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
