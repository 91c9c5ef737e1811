"""Makes the page and the device follow the settings."""

from typing import Any

import flet as ft

from companion.ui.app import App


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
