"""The app in a browser's worker."""

import json
from contextvars import copy_context
from typing import Any

import flet as ft

from companion.launch.start import home_on, start
from companion.platform.browser import BrowserDevice
from companion.platform.device import Facts
from companion.platform.flet_private.early_start import greeting, tell_of_window
from companion.store.shelves.browser import BrowserShelf
from companion.ui.app.appearance import follow_settings, follow_size


def run_in_browser(bridge: Any) -> bytes:
    """Returns a greeting to stand in for Flutter's, so that Python draws while Flutter starts."""
    news = json.loads(bridge.facts)
    paths, window = news.pop("paths"), news.pop("window")
    early: list[str] = []
    bridge.hear = early.append

    async def main(page: ft.Page) -> None:
        facts = Facts().with_news(news)
        home = await home_on(BrowserShelf(bridge.askShelf), facts.build)
        app = await start(page, home, BrowserDevice(bridge), facts, paths)

        def hear(message: Any) -> None:
            """News comes as JSON, and a picked file as JavaScript's buffer of its bytes."""
            news = json.loads(message) if isinstance(message, str) else {"file": message.to_bytes()}
            if "window" in news:  # it changed before Flutter was there to say so
                tell_of_window(page, news["window"])
                follow_size(app)
                follow_settings(app)
            else:
                app.hear(news)

        context = copy_context()  # Flet finds the page through a context variable
        bridge.hear = lambda message: context.run(hear, message)
        for text in early:
            hear(text)

    ft.run(main)
    return greeting(window)
