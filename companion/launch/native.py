"""The app on CPython, as in native builds, with files for storage."""

import flet as ft

from companion.launch.start import home_on, start
from companion.platform.device import Facts
from companion.platform.native import NativeDevice, code_stamp, data_folder
from companion.store.shelves.files import FileShelf
from companion.ui.app.appearance import follow_settings
from companion.ui.app.navigation import BACK
from companion.ui.kit.actions import do

FONTS = {"Slab": "fonts/slab.otf", "Symbols": "fonts/symbols.ttf"}


async def main(page: ft.Page) -> None:
    page.fonts = FONTS
    facts = Facts(code_stamp(), offline="native", persistent="granted", can_share=not page.web)
    device, home = NativeDevice(page), await home_on(FileShelf(data_folder()), facts.build)
    app = await start(page, home, device, facts, [page.route])
    device.hear = app.hear
    # With no page script to see where a finger lands, only the time between taps is known.
    app.taps.is_double_tap = lambda since: since < 0.3

    def fit() -> None:
        edges, typing = page.media.padding, page.media.view_insets.bottom > 0
        app.hear({"insets": [edges.left, edges.top, edges.right, edges.bottom], "keyboard": typing})

    async def step_back() -> None:
        leaves = not app.nav.can_go_back
        await page.views[0].confirm_pop(leaves)
        if not leaves:
            await app.taps.run(do(app.nav.leave_for, BACK))

    def resumed(event: ft.AppLifecycleStateChangeEvent) -> None:
        if event.state == ft.AppLifecycleState.RESUME:
            app.taps.later(do(follow_settings, app))

    page.on_media_change, page.on_app_lifecycle_state_change = fit, resumed
    page.views[0].can_pop, page.views[0].on_confirm_pop = False, step_back
    page.update()
    fit()
