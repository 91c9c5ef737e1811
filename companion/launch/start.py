"""The wiring: a device's games, the device and a Flet page become the app."""

from collections.abc import Sequence
from contextvars import copy_context

import flet as ft

from companion.platform.device import Device, Facts
from companion.platform.flet_private import late_answers, quick_diff
from companion.store.library import Library
from companion.store.shelves.shelf import Shelf
from companion.table.home import Home
from companion.table.live.guest import Guest
from companion.table.person import Person
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.appearance import follow_brightness, follow_settings, follow_size
from companion.ui.app.reminders import welcome
from companion.ui.kit import theme
from companion.ui.kit.actions import do
from companion.ui.parts.table_bar import is_needed
from companion.ui.screens.menu.importing import take_copy_from_table
from companion.ui.shell import shell


async def home_on(shelf: Shelf, stamp: str) -> Home:
    home = Home(Library(shelf, stamp))
    await home.start()
    return home


async def start(
    page: ft.Page, home: Person, device: Device, facts: Facts, paths: Sequence[str]
) -> App:
    quick_diff.install()
    late_answers.install()
    app = App(home, device, facts, paths)
    page.data = app.view
    context = copy_context()  # Flet finds the page through a context variable
    home.on_change = lambda: context.copy().run(app.follow_table)
    await app.drafts.load()

    page.title = "Matrix Companion"
    page.theme, page.dark_theme = theme.theme(theme.LIGHT), theme.theme(theme.DARK)
    page.theme_animation_style = ft.AnimationStyle.no_animation()  # it lays all text out again
    page.padding = page.spacing = 0
    page.on_resize = lambda: follow_size(app)
    page.on_platform_brightness_change = lambda: follow_brightness(app)
    follow_size(app)
    await app.taps.run(do(follow_settings, app))
    if app.guest:
        _buzz_when_needed(app, app.guest)
    else:
        await app.taps.run(do(welcome, app))
        if app.nav.route == routes.IMPORT():
            await app.taps.run(do(take_copy_from_table, app))
    page.render(shell, app)
    device("shown")
    return app


def _buzz_when_needed(app: App, guest: Guest) -> None:
    draw, was_needed = guest.on_change, is_needed(guest)

    def changed() -> None:
        nonlocal was_needed
        was_needed, was = is_needed(guest), was_needed
        if was_needed and not was and app.settings.vibrate:
            app.device("vibrate")
        draw()

    guest.on_change = changed
