"""The wiring: a shelf, a device and a Flet page become the app."""

import flet as ft

from companion.store.library import Library
from companion.store.shelf import Shelf
from companion.ui import quick_diff, theme
from companion.ui.actions import do
from companion.ui.app import App
from companion.ui.appearance import follow_brightness, follow_settings, follow_size
from companion.ui.device import Device, Facts
from companion.ui.reminders import welcome
from companion.ui.shell import shell


async def start(page: ft.Page, shelf: Shelf, device: Device, facts: Facts, route: str) -> App:
    quick_diff.install()
    library = Library(shelf, facts.build)
    await library.start()
    app = page.data = App(library, device, facts, route)
    await app.drafts.load()

    page.title = "Matrix Companion"
    page.theme, page.dark_theme = theme.theme(theme.LIGHT), theme.theme(theme.DARK)
    page.theme_animation_style = ft.AnimationStyle.no_animation()  # it lays all text out again
    page.padding = page.spacing = 0
    page.on_resize = lambda: follow_size(app)
    page.on_platform_brightness_change = lambda: follow_brightness(app)
    follow_size(app)
    await app.run(do(follow_settings, app))
    await app.run(do(welcome, app))
    page.render(shell, app)
    device("shown")
    return app
