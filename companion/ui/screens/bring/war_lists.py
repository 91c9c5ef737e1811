"""A campaign's places and armies, from pasted lists."""

from functools import lru_cache, partial

from companion.games.war.charting import ChartPlaces, NewPlace, is_blank
from companion.games.war.muster import NewArmy, RaiseArmies
from companion.reading.armies.campaign import read_war_armies
from companion.reading.places.lists import PlacesRead, read_places
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, row
from companion.ui.kit.widgets import Screen, card, text
from companion.ui.parts.pasting import line_read, paged, pasted, unread_lines
from companion.ui.parts.previews import preview_of
from companion.words.grammar import counted, joined

PLACES = (
    "For example:\nVienna (Austria): Linz, Brno, Graz\nTrieste (Austria): Graz, Adriatic\nAdriatic (sea)\n\n"
    "Or paste a table of places, routes and holders. A route listed from one end runs both ways."
)
ARMIES = (
    "For example:\nAustria\n  1st Army, 80,000, Vienna\n  50k at Linz\n\n"
    "Or paste a table of nations, armies, men and places."
)


@lru_cache(maxsize=2)
def _places(words: str, answers: tuple[tuple[str, str], ...]) -> PlacesRead:
    return read_places(words, dict(answers))


def paste_places(app: App) -> Screen:
    form, war = app.form(), app.game.the_war
    answers: tuple[tuple[str, str], ...] = form.get("answers", ())
    parts, read = pasted(
        app,
        form,
        "Places and routes",
        PLACES,
        lambda words: _places(words, answers),
        choices=answers,
    )
    use = None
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
        lines = (
            partial(
                line_read,
                joined(" · ", "Sea" if p.is_sea else "", p.holder),
                f"{p.name}: {', '.join(p.routes) or 'no routes'}",
            )
            for p in read.places
        )
        kept = "" if is_blank(war) else " They join those on the map."
        parts += [
            text(f"{counted(len(read.places), 'place')}.{kept}"),
            *paged(form, [*unread_lines(read.unread), *lines]),
        ]
        places = tuple(NewPlace(p.name, p.is_sea, p.holder, p.routes) for p in read.places)
        if places and not read.queries:
            use = do(app.sender.submit, lambda: ChartPlaces(places), routes.WAR())
    sub = "once each name is settled" if read and read.queries else ""
    return Screen(parts, [row(Button("Use them", use, sub, "primary"))], title="Paste places")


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
    use = None
    if read:
        command = RaiseArmies(tuple(NewArmy(a.nation, a.place, a.men, a.name) for a in read.armies))
        parts += [
            *paged(form, unread_lines(read.unread)),
            preview_of(app.game, app.settings.unit, lambda: command),
        ]
        use = do(app.sender.submit, lambda: command, routes.WAR()) if read.armies else None
    return Screen(parts, [row(Button("Raise them", use, look="primary"))], title="Paste armies")
