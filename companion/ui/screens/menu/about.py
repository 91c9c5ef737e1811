"""Credit to the authors, and the licences."""

from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, row
from companion.ui.kit.widgets import Screen, heading, note, text


def about(app: App) -> Screen:
    return Screen(
        [
            text(
                "Matrix Companion is an unofficial play aid, in its own words, for two matrix games."
            ),
            heading("Politics by Other Means"),
            text(
                "Miniatures rules by Chris Engle. Commercial use of his rules needs his permission in writing."
            ),
            heading("The Balkan League"),
            text(
                "A campaign by Bob Cordery, printed in Experimental Games Group 17 (1991, © Chris Engle)."
            ),
            heading("This app"),
            text(
                "Its code is under the MIT licence, which does not cover the games. It sends nothing anywhere."
            ),
            None
            if app.view.facts.offline == "native"
            else row(Button("Licences and notices", do(app.device, "notices"))),
            note(f"Build {app.view.facts.build}"),
        ],
        title="About",
    )
