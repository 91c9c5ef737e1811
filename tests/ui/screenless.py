"""The real screens, running with no browser."""

import asyncio
import re

import flet as ft
import msgpack
from flet.controls.context import _context_page
from flet.messaging.connection import Connection
from flet.messaging.protocol import configure_encode_object_for_msgpack
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub

from companion.games.core.flow import Hearing
from companion.launch.start import home_on, start
from companion.platform.device import Facts
from companion.rules.dice import ScriptedDice
from companion.store.shelves.shelf import MemoryShelf
from tests.games.playing import aimed
from tests.store.running import run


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


class NotingDevice:
    def __init__(self):
        self.orders, self.obeys = [], True

    def __call__(self, order, *details):
        self.orders.append((order, *details))

    async def carry_out(self, order, *details):
        self(order, *details)
        return self.obeys


async def launched(shelf, route, home=None):
    connection = Nowhere()
    connection.pubsubhub, connection.loop = PubSubHub(), asyncio.get_running_loop()
    session = Session(connection)
    _context_page.set(session.page)
    pack(session.get_page_patch())
    app = await start(
        session.page, home or await home_on(shelf, ""), NotingDevice(), Facts(), [route]
    )
    app.taps.is_double_tap = lambda _: False
    return session, app


async def running(example, route):
    session, app = await launched(MemoryShelf(), route)
    await app.home.adopt(example())
    app.view.redraw()
    return session, app


async def drawn(session):
    for _ in range(6):
        await asyncio.sleep(0)
    return list(controls(session.page.controls))


class Player:
    """Taps and types by the names that a screen reader would give."""

    def __init__(self, session, app):
        self.session, self.app = session, app

    async def run(self, work):
        _context_page.set(self.session.page)  # a test may have several screens
        await self.app.taps.run(work)

    async def tap(self, *names):
        _context_page.set(self.session.page)
        for name in names:
            buttons = (c for c in await drawn(self.session) if isinstance(c, ft.OutlinedButton))
            (button,) = (button for button in buttons if name_of(button).startswith(name))
            await self.session.dispatch_event(button._i, "click", None)

    async def field(self, label):
        fields = (c for c in await drawn(self.session) if isinstance(c, ft.TextField))
        (field,) = (field for field in fields if field.label.startswith(label))
        return field

    async def type(self, label, words):
        field = await self.field(label)
        self.session.apply_patch(field._i, {"value": words})
        await self.session.dispatch_event(field._i, "change", words)

    async def value(self, label):
        return (await self.field(label)).value

    async def go(self, route):
        await self.run(lambda: self.app.nav.go(route))

    async def send(self, command, *faces):
        """As if from another screen, with these dice and with nothing objected to."""
        command, hearing = aimed(command, self.app.game), Hearing(ScriptedDice(faces), True)
        await self.run(lambda: self.app.table.send(command, hearing))

    async def reload(self):
        await drawn(self.session)
        self.session.close()
        self.session, self.app = await launched(self.app.home.library.shelf, self.app.nav.route)

    async def counters(self):
        shown = (c for c in await drawn(self.session) if isinstance(c, ft.Semantics))
        labels = (c.label for c in shown if isinstance(c.content, ft.Text) and c.content.spans)
        found = (re.fullmatch(r"(.+): ([+-]?\d+)", label or "") for label in labels)
        return {match[1]: int(match[2]) for match in found if match}

    async def labels(self):
        shown = (c for c in await drawn(self.session) if isinstance(c, ft.Semantics))
        return "\n".join(filter(None, (c.label for c in shown)))

    async def words(self):
        return _words(await drawn(self.session))


def play(example, route, story):
    async def played():
        player = Player(*await running(example, route))
        await story(player, player.app)

    run(played())


def name_of(button):
    return _words(controls(button))


def _words(shown):
    texts = (c for c in shown if isinstance(c, ft.Text))
    said = (c.value if c.semantics_label is None else c.semantics_label for c in texts)
    return "\n".join(filter(None, said))
