"""The story of a war: move by move on the map, the strength chart, and the summing up."""

from companion.games.history import strengths
from companion.games.inks import ink
from companion.games.war.drawing import drawing
from companion.games.war.forces import Force
from companion.games.war.state import Chapter, War
from companion.games.war.summary import belligerents, fortunes
from companion.rules.wording import sentence
from companion.ui.actions import again
from companion.ui.app import App
from companion.ui.buttons import Button, grid
from companion.ui.chart import strength_chart
from companion.ui.fields import counted_to
from companion.ui.map.view import map_view
from companion.ui.screens.battle.linked import battle_cards
from companion.ui.screens.effects.in_force import history_parts
from companion.ui.widgets import Part, Screen, card, heading, note, text


def story(app: App) -> Screen:
    game, war = app.game, app.game.the_war
    chapters = war.story
    last = len(chapters) - 1
    form, key = app.form(attempt=f"{last} chapters"), "chapter"
    at = counted_to(form, key, last, 0, last)
    chapter, drawn = chapters[at], drawing(war.map)
    when = war.heading(chapter)
    steps = [
        Button("First", again(form.set, key, 0) if at else None),
        Button("Earlier", again(form.set, key, at - 1) if at else None),
        Button("Later", again(form.set, key, at + 1) if at < last else None),
        Button("Last", again(form.set, key, last) if at < last else None),
    ]
    on_map = map_view(app, war, chapter, drawn) if drawn else None
    told = [
        *(text(sentence(deed)) for deed in chapter.deeds),
        text("Nothing was done." if chapter.move and not chapter.deeds else ""),
        note("\n".join(chapter.report)),
        note(_positions(war, chapter)),
        heading("Strength by move"),
        strength_chart(strengths(game), app.pane_width, app.dark),
        *(
            [heading("On the table"), *battle_cards(game), *history_parts(game)]
            if game.fought
            else []
        ),
        *([] if war.over else [heading("So far"), *summary(app, war)]),
    ]
    if on_map and app.two_panes:
        return Screen([on_map], [grid(steps, 4), *told], title=when)
    return Screen([on_map, *told], [grid(steps, 4)], title=when)


def _positions(war: War, chapter: Chapter) -> str:
    names = {place.id: place.name for place in war.places}

    def position(force: Force) -> str:
        return f"{war.title(force)}, {names.get(force.place, 'a former place')}"

    armies = (f"{position(army)}: {army.strength}" for army in chapter.armies)
    return "\n".join([*armies, *map(position, chapter.navies)])


def summary(app: App, war: War) -> list[Part]:
    return [
        card(
            heading(nation.name, colour=ink(nation.ink, dark=app.dark)),
            text("\n".join(fortunes(war, nation))),
        )
        for nation in belligerents(war)
    ]
