"""The wiring: a shelf, a device and a Flet page become the app."""

import json
from contextvars import copy_context
from importlib import import_module
from typing import Any

import flet as ft

from companion.store.browser_shelf import BrowserShelf
from companion.store.library import Library
from companion.store.shelf import Shelf
from companion.ui import quick_diff, theme
from companion.ui.actions import do
from companion.ui.app import App, with_news
from companion.ui.appearance import follow_settings
from companion.ui.device import Device, Facts, Order
from companion.ui.reminders import welcome
from companion.ui.shell import shell


async def start(page: ft.Page, shelf: Shelf, device: Device, facts: Facts, route: str) -> App:
    quick_diff.install()
    library = Library(shelf, facts.build)
    await library.start()
    app = page.data = App(library, device, facts, route)

    def resized() -> None:
        # The keyboard must not rearrange the screen: a field that moved would lose its focus.
        if not (app.facts.keyboard and page.width == app.width):
            app.width, app.height = page.width or app.width, page.height or app.height
        app.redraw()

    page.title = "Matrix Companion"
    page.theme, page.dark_theme = theme.theme(theme.LIGHT), theme.theme(theme.DARK)
    page.padding = page.spacing = 0
    page.on_resize = resized
    page.on_platform_brightness_change = lambda: app.later(do(follow_settings, app))
    resized()
    await app.run(do(follow_settings, app))
    await app.run(do(welcome, app))
    page.render(shell, app)
    device("shown")
    return app


def run_in_browser() -> None:
    """Called by `assets/web/python-worker.js`, which supplies the `companion_page` module."""
    bridge: Any = import_module("companion_page")
    news = json.loads(bridge.facts)
    route = news.pop("route")
    early: list[str] = []
    bridge.hear = early.append

    def device(order: Order, *details: object) -> None:
        bridge.ask(json.dumps([order, *details]))

    async def main(page: ft.Page) -> None:
        app = await start(
            page, BrowserShelf(bridge.askShelf), device, with_news(Facts(), news), route
        )
        context = copy_context()  # Flet finds the page through a context variable
        bridge.hear = lambda text: context.run(app.hear, json.loads(text))
        for text in early:
            app.hear(json.loads(text))

    ft.run(main)
