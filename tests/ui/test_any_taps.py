"""Random taps and typing on the real screens, with no browser. Nothing may go unexpectedly wrong."""

import asyncio
import os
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
        if isinstance(each, ft.BaseControl):
            yield each
            for name in ("_b", "content", "controls"):
                yield from controls(getattr(each, name, None))


async def monkey(seed):
    rng, connection = Random(seed), Nowhere()
    connection.pubsubhub, connection.loop = PubSubHub(), asyncio.get_running_loop()
    session = Session(connection)
    _context_page.set(session.page)
    pack(session.get_page_patch())
    app = await start(
        session.page, MemoryShelf(), lambda *_: None, Facts(), ("/battle", "/campaign")[seed % 2]
    )
    app.is_double_tap = lambda _: False
    await app.library.adopt((example_battle, example_war)[seed % 2]())
    app.redraw()
    routes = set()
    for _ in range(300):
        for _ in range(6):
            await asyncio.sleep(0)
        shown = list(controls(session.page.controls))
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


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEYS", 4))))
def test_no_run_of_taps_breaks_a_screen(seed, capsys):
    assert len(run(monkey(seed))) > 5
    assert capsys.readouterr().err == ""
