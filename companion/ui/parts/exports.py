"""Files that a game is taken away as."""

from companion.reports.diary import diary
from companion.reports.plain import file_name, strengths_csv
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid
from companion.ui.kit.widgets import Part, heading


async def _report(app: App, extension: str) -> None:
    game = app.game
    content = (
        diary(game) if extension == "html" else strengths_csv(game, app.view.facts.csv_separator)
    )
    await download(app, file_name(game.name, extension), f"text/{extension}", content)


async def download(app: App, name: str, kind: str, content: str) -> None:
    if await app.device.carry_out("download", name, kind, content):
        app.notices.say("")  # an earlier try's warning no longer holds
    else:
        app.notices.warn(NOT_DONE["download"])


NOT_DONE = {
    "download": "The file was not saved.",
    "copy": "Nothing was copied.",
    "share": "Nothing was shared.",
}


def reports_for_the_club(app: App) -> list[Part]:
    keys = [
        Button("War diary", do(_report, app, "html"), "a page to print or post"),
        Button("Strengths", do(_report, app, "csv"), "for a spreadsheet"),
    ]
    return [heading("For the club"), grid(keys, 2)]
