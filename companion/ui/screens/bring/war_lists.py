"""A campaign's places and armies, from pasted lists."""

from companion.games.war.charting import ChartPlaces, is_blank
from companion.games.war.muster import RaiseArmies
from companion.reading.armies.campaign import read_war_armies
from companion.reading.places.lists import read_places
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, row
from companion.ui.kit.widgets import Screen, card, text
from companion.ui.parts.mending import editor, unmended
from companion.ui.parts.pasting import pasted
from companion.ui.parts.previews import preview_of
from companion.ui.screens.bring.war_rows import force_rows, place_rows
from companion.words.grammar import counted

PLACES = (
    "For example:\nVienna (Austria): Linz, Brno, Graz\nTrieste (Austria): Graz, Adriatic\nAdriatic (sea)\n\n"
    "Or paste a table of places, routes and holders. A route listed from one end runs both ways."
)
ARMIES = (
    "For example:\nAustria\n  1st Army, 80,000, Vienna\n  50k at Linz\n\n"
    "Or paste a table of nations, armies, men and places."
)


def paste_places(app: App) -> Screen:
    form, war = app.form(), app.game.the_war
    answers: tuple[tuple[str, str], ...] = form.get("answers", ())
    parts, read = pasted(
        app,
        form,
        "Places and routes",
        PLACES,
        lambda words: read_places(words, dict(answers), [n.name for n in war.nations]),
        choices=answers,
    )
    use, waiting = None, ""
    if read:
        for query in read.queries[:5]:
            keys = (
                Button(
                    label,
                    do(form.set, "answers", (*answers, (query.typed, meant))),
                    name=f"{query.typed} {spoken}",
                )
                for label, meant, spoken in (
                    (f"It is {query.meant}", query.meant, f"is {query.meant}"),
                    ("Another place", query.typed, "is another place"),
                )
            )
            parts.append(
                card(text(f"“{query.typed}” looks like {query.meant}."), grid(keys, 2), marked=True)
            )
        rows, shown, places = place_rows(form, read, war)
        kept = "" if is_blank(war) or not war.places else " They join those on the map."
        total = f"{counted(len(places), 'place')}.{kept}"
        parts += editor(form, total, shown, rows, {"place": "A place"})
        waiting = "once each name is settled" if read.queries else unmended(shown)
        if places and not waiting:
            use = do(app.sender.submit, lambda: ChartPlaces(places), routes.WAR())
    return Screen(parts, [row(Button("Use them", use, waiting, "primary"))], title="Paste places")


def paste_armies(app: App) -> Screen:
    form, war = app.form(), app.game.the_war
    land = [place.name for place in war.places if not place.is_sea]
    parts, read = pasted(
        app,
        form,
        "Armies",
        ARMIES,
        lambda words: read_war_armies(words, land, [n.name for n in war.nations]),
    )
    use, waiting = None, ""
    if read:
        rows, shown, armies = force_rows(form, read, war)
        parts += editor(form, "", shown, rows, {"army": "An army"})
        if armies and not (waiting := unmended(shown)):
            parts.append(preview_of(app.game, app.settings.unit, lambda: RaiseArmies(armies)))
            use = do(app.sender.submit, lambda: RaiseArmies(armies), routes.WAR())
    return Screen(parts, [row(Button("Raise them", use, waiting, "primary"))], title="Paste armies")
