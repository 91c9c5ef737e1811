"""The menu, with the settings."""

from typing import Any

from companion.ui.actions import do
from companion.ui.app import App
from companion.ui.appearance import change_settings
from companion.ui.buttons import Button, choice, grid, item, switch
from companion.ui.screens.menu.examples import example_button
from companion.ui.widgets import Screen, heading

PAGES = (
    ("Rules", "/rules", "As they now stand, with house rules"),
    ("Backups", "/backup", "Export, import, the war diary"),
    ("Games", "/games", "Switch, rename or delete"),
    ("Are the dice fair?", "/fairness", "The faces rolled so far"),
    ("About", "/about", "The authors, and licences"),
)


def menu(app: App) -> Screen:
    settings = app.settings

    def choices(setting: str, labels: dict[Any, str]) -> list[Button]:
        return [
            choice(
                label,
                getattr(settings, setting) == value,
                do(change_settings, app, **{setting: value}),
            )
            for value, label in labels.items()
        ]

    def toggle(setting: str, label: str) -> Button:
        on = getattr(settings, setting)
        return switch(label, on, do(change_settings, app, **{setting: not on}))

    switches = [
        *[toggle("stay_awake", "Keep the screen on")] * app.facts.can_stay_awake,
        *[toggle("vibrate", "Vibrate on a roll")] * app.facts.can_vibrate,
    ]
    # An iPhone has no prompt, so it gets the steps, which start with a backup.
    install = do(app.go, "/backup") if app.facts.iphone_tab else do(app.device, "install")
    return Screen(
        [
            item(
                Button(
                    "Update now",
                    do(app.device, "update"),
                    "The app restarts, and your games are kept",
                    "main",
                )
            )
            if app.facts.update
            else None,
            item(Button("Install", install, "Put the app on your home screen"))
            if app.facts.can_install or app.facts.iphone_tab
            else None,
            *(item(Button(label, do(app.go, route), sub)) for label, route, sub in PAGES),
            grid([example_button(app, "battle"), example_button(app, "war")], 2),
            heading("Settings"),
            grid(choices("unit", {"in": "Inches", "cm": "Centimetres"}), 2),
            grid(choices("theme", {"system": "Auto", "light": "Light", "dark": "Dark"}), 3),
            grid(switches, 2) if switches else None,
        ],
        title="Menu",
    )
