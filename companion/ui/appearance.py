"""Makes the page and the device follow the settings, and the app the page's size."""

from typing import Any

import flet as ft

from companion.ui.app import App


def follow_size(app: App) -> None:
    page = ft.context.page
    # The keyboard must not rearrange the screen: a field that moved would lose its focus.
    if not (app.facts.keyboard and page.width == app.width):
        app.width, app.height = page.width or app.width, page.height or app.height
    app.redraw()


def follow_settings(app: App) -> None:
    page, chosen = ft.context.page, app.settings.theme
    app.dark = (
        page.platform_brightness == ft.Brightness.DARK if chosen == "system" else chosen == "dark"
    )
    page.theme_mode = ft.ThemeMode(chosen)
    page.update()
    app.device("stay_awake", app.settings.stay_awake)


async def change_settings(app: App, **changes: Any) -> None:
    try:
        await app.set(**changes)
    finally:
        follow_settings(app)
