"""Files that a game is taken away as."""

from companion.games.war.revealing import secrets_in
from companion.platform.device import Order
from companion.reports.fortunes import has_forces
from companion.reports.plain import file_name, strengths_csv
from companion.scenarios.writing import write_scenario
from companion.store.aside import aside
from companion.store.pictures import read_picture
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid
from companion.ui.kit.widgets import Part, heading


async def _diary(app: App, *, public: bool = False) -> None:
    from companion.reports.diary import diary, public_diary  # which no launch needs

    game = app.home.all_known
    picture = await read_picture(app.home.library.shelf, game.war.picture if game.war else None)
    content = await aside("Writing the diary", public_diary if public else diary, game, picture)
    name = file_name(game.name, "html", "public diary" if public else "")
    await download(app, name, "text/html", content)


async def _strengths(app: App) -> None:
    game, separator = app.home.all_known, app.view.facts.csv_separator
    content = await aside("Writing the strengths", strengths_csv, game, separator)
    await download(app, file_name(game.name, "csv"), "text/csv", content)


async def _proposals(app: App) -> None:
    from companion.reports.proposals_csv import proposals_csv

    game, separator = app.home.all_known, app.view.facts.csv_separator
    content = await aside("Writing the proposals", proposals_csv, game, separator)
    await download(app, file_name(game.name, "csv", "proposals"), "text/csv", content)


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
    war = app.home.all_known.war
    secrets = secrets_in(war) if war and not war.debrief else []
    about = "a page to print or post"
    if secrets:
        about = "tells secrets"
    elif war and not (war.over or war.debrief) and any(n.has_secrets for n in war.nations):
        about = "tells secret aims"
    is_armed = not war or has_forces(war)
    keys = [Button("War diary" if is_armed else "Diary", do(_diary, app), about)]
    if war:
        keys.append(Button("Public diary", do(_diary, app, public=True), "only what all could see"))
    tracks = war.situation.tracks if war else ()
    if is_armed or tracks:
        tells = any(track in secrets for track in tracks)
        sheet = "a spreadsheet with secrets" if tells else "for a spreadsheet"
        keys.append(Button("Strengths" if is_armed else "Tracks", do(_strengths, app), sheet))
    if war:
        sheet = "a spreadsheet with secrets" if secrets else "for a spreadsheet"
        keys.append(Button("Proposals", do(_proposals, app), sheet))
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
    war = app.home.all_known.the_war
    picture = await read_picture(app.home.library.shelf, war.picture)
    content = write_scenario(app.game.name, war, picture, secrets=with_aims)
    name = file_name(app.game.name, "toml", "scenario with aims" if with_aims else "scenario")
    await download(app, name, "text/plain", content)
