"""The menu, with the settings."""

from typing import Any

from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.appearance import change_settings
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, row
from companion.ui.kit.choices import chip, chips, segments
from companion.ui.kit.lists import rows
from companion.ui.kit.widgets import Screen, heading
from companion.ui.screens.menu.examples import EXAMPLES, example_button

PAGES = (
    ("How to play", routes.HOW_TO_PLAY(), "What a matrix game is, and a first turn"),
    ("Rules", routes.RULEBOOK(), "As they now stand, with house rules"),
    ("Backups", routes.BACKUP(), "Export and import"),
    ("Games", routes.GAMES(), "Switch, rename or delete"),
    ("My armies", routes.MY_ARMIES(), "Lists to use again, edit and share"),
    ("Live table", routes.LIVE_TABLE(), "Every player's phone in the same game"),
    ("Big screen", routes.BIG_SCREEN(), "For a television. Escape or a double tap leaves it"),
    ("Are the dice fair?", routes.FAIRNESS(), "The faces rolled so far"),
    ("About", routes.ABOUT(), "The authors, and licences"),
)


def menu(app: App) -> Screen:
    settings, own = (
        app.settings,
        [route() for route in routes.OWN_GAMES if "*" not in route.pattern],
    )

    def choices(setting: str, labels: dict[Any, str]) -> list[Button]:
        return [
            chip(
                label,
                getattr(settings, setting) == value,
                do(change_settings, app, **{setting: value}),
            )
            for value, label in labels.items()
        ]

    def toggle(setting: str, label: str) -> Button:
        on = getattr(settings, setting)
        return chip(label, on, do(change_settings, app, **{setting: not on}))

    offered = (
        ("stay_awake", "Keep the screen on", app.view.facts.can_stay_awake),
        ("vibrate", "Vibrate on a roll", app.view.facts.can_vibrate),
    )
    switches = [toggle(setting, label) for setting, label, can in offered if can]
    # An iPhone has no prompt, so it gets the steps, which start with a backup.
    install = (
        do(app.nav.go, routes.BACKUP()) if app.view.facts.iphone_tab else do(app.device, "install")
    )
    return Screen(
        [
            row(
                Button(
                    "Update now",
                    do(app.device, "update"),
                    "The app restarts, and your games are kept",
                    "primary",
                )
            )
            if app.view.facts.update
            else None,
            row(Button("Install", install, "Put the app on your home screen"))
            if app.view.facts.can_install or app.view.facts.iphone_tab
            else None,
            rows(
                *(
                    Button(label, do(app.nav.go, route), sub)
                    for label, route, sub in PAGES
                    if not (app.role.is_live and route in own)
                )
            ),
            None if app.role.is_live else grid([example_button(app, kind) for kind in EXAMPLES], 2),
            heading("Settings"),
            segments(choices("unit", {"in": "Inches", "cm": "Centimetres"})),
            segments(choices("theme", {"system": "Auto", "light": "Light", "dark": "Dark"})),
            chips(*switches) if switches else None,
        ],
        title="Menu",
    )
