"""Files that a game is taken away as."""

from companion.games.war.aims import has_secrets
from companion.platform.device import Order
from companion.reports.diary import diary
from companion.reports.fortunes import has_forces
from companion.reports.plain import file_name, strengths_csv
from companion.scenarios.writing import write_scenario
from companion.store.aside import aside
from companion.store.pictures import read_picture
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid
from companion.ui.kit.widgets import Part, heading


async def _report(app: App, extension: str) -> None:
    game = app.game
    picture = await read_picture(app.home.library.shelf, game.war.picture if game.war else None)
    content = (
        await aside("Writing the diary", diary, game, picture)
        if extension == "html"
        else await aside("Writing the strengths", strengths_csv, game, app.view.facts.csv_separator)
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
    war = app.game.war
    is_secret = war and not war.over and any(map(has_secrets, war.nations))
    about = "tells secret aims" if is_secret else "a page to print or post"
    is_armed = not war or has_forces(war)
    keys = [Button("War diary" if is_armed else "Diary", do(_report, app, "html"), about)]
    if is_armed or (war and war.situation.tracks):
        figures = "Strengths" if is_armed else "Tracks"
        keys.append(Button(figures, do(_report, app, "csv"), "for a spreadsheet"))
    return [heading("For the club"), grid(keys, 2)]


def ways_to_send(app: App, words: str, what: str) -> list[Button]:
    """Copy, and Share where the device can."""

    async def send(way: Order, *details: str) -> None:
        if await app.device.carry_out(way, *details):
            app.notices.say(f"Paste {what}." if way == "copy" else "")
        else:
            app.notices.warn(NOT_DONE[way])

    share = Button("Share", do(send, "share", "", "text/plain", words))
    return [Button("Copy", do(send, "copy", words)), *([share] if app.view.facts.can_share else [])]


async def share_scenario(app: App, *, with_aims: bool = False) -> None:
    war = app.game.the_war
    picture = await read_picture(app.home.library.shelf, war.picture)
    content = write_scenario(app.game.name, war, picture, secrets=with_aims)
    name = file_name(app.game.name, "toml", "scenario with aims" if with_aims else "scenario")
    await download(app, name, "text/plain", content)
