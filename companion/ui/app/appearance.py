"""Makes the page and the device follow the settings, and the app the page's size."""

from typing import Any

import flet as ft

from companion.ui.app.app import App
from companion.ui.kit.actions import do


def follow_size(app: App) -> None:
    page = ft.context.page
    # The keyboard must not rearrange the screen: a field that moved would lose its focus.
    if not (app.view.facts.keyboard and page.width == app.view.width):
        app.view.width, app.view.height = (
            page.width or app.view.width,
            page.height or app.view.height,
        )
    app.view.redraw()


def follow_brightness(app: App) -> None:
    if _is_dark(app) != app.view.dark:  # Flutter also reports it, unchanged, at every start
        app.taps.later(do(follow_settings, app))


def _is_dark(app: App) -> bool:
    if app.settings.theme == "system":
        return ft.context.page.platform_brightness == ft.Brightness.DARK
    return app.settings.theme == "dark"


def follow_settings(app: App) -> None:
    page = ft.context.page
    app.view.dark = _is_dark(app)
    page.theme_mode = ft.ThemeMode(app.settings.theme)
    page.update()
    app.device("theme", "dark" if app.view.dark else "light")
    app.device("stay_awake", app.settings.stay_awake)


async def change_settings(app: App, **changes: Any) -> None:
    try:
        await app.set(**changes)
    finally:
        follow_settings(app)
