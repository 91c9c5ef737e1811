"""The app in a browser's worker. `assets/web/python-worker.js` supplies the bridge to the page."""

import json
from contextvars import copy_context
from typing import Any

import flet as ft
import msgpack
from flet.messaging.protocol import MessageAction

from companion.store.browser_shelf import BrowserShelf
from companion.ui.appearance import follow_settings, follow_size
from companion.ui.device import Facts, Order
from companion.ui.start import start


class BrowserDevice:
    def __init__(self, bridge: Any) -> None:
        self._bridge = bridge

    def __call__(self, order: Order, *details: object) -> None:
        self._bridge.ask(json.dumps([order, *details]))

    async def carry_out(self, order: Order, *details: object) -> bool:
        return bool(await self._bridge.askAndWait(json.dumps([order, *details])))


def run_in_browser(bridge: Any) -> bytes:
    """Returns a greeting to stand in for Flutter's, so that Python draws while Flutter starts."""
    news = json.loads(bridge.facts)
    route, window = news.pop("route"), news.pop("window")
    early: list[str] = []
    bridge.hear = early.append

    async def main(page: ft.Page) -> None:
        facts = Facts().with_news(news)
        app = await start(page, BrowserShelf(bridge.askShelf), BrowserDevice(bridge), facts, route)

        def hear(message: Any) -> None:
            """News comes as JSON, and a picked file as JavaScript's buffer of its bytes."""
            news = json.loads(message) if isinstance(message, str) else {"file": message.to_bytes()}
            if "window" in news:  # it changed before Flutter was there to say so
                page.session.apply_page_patch(news["window"])
                follow_size(app)
                follow_settings(app)
            else:
                app.hear(news)

        context = copy_context()  # Flet finds the page through a context variable
        bridge.hear = lambda message: context.run(hear, message)
        for text in early:
            hear(text)

    ft.run(main)
    greeting = {"session_id": "", "page_name": "", "page": window}
    return b"\0" + bytes(msgpack.packb([MessageAction.REGISTER_CLIENT.value, greeting]))
