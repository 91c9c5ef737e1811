"""The story of a war: move by move on the map, the charts, and the summing up."""

import flet as ft

from companion.games.state.forces import Force
from companion.games.state.war import Chapter, War
from companion.games.war.debrief import BeginDebrief, TurnDebrief
from companion.reports.figures import track_figures
from companion.reports.fortunes import belligerents, fortunes
from companion.reports.standing import facts_at, marker_lines, track_lines
from companion.reports.strengths import strengths
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do, repeatable
from companion.ui.kit.buttons import Button, grid, row
from companion.ui.kit.fields import counted_to
from companion.ui.kit.panes import fill
from companion.ui.kit.widgets import Part, Screen, card, heading, note, text
from companion.ui.map.view import Camera, map_view
from companion.ui.parts.chart import line_chart
from companion.ui.parts.exports import reports_for_the_club
from companion.ui.parts.histories import battle_cards, history_parts
from companion.ui.parts.maps import picture_for
from companion.words.grammar import sentence
from companion.words.inks import ink
from companion.words.log.lines import report_lines
from companion.words.log.story import idle_words, passages
from companion.words.war import army_strength, chapter_heading, title


def story(app: App) -> Screen:
    game, war = app.game, app.game.the_war
    chapters = war.story
    last = len(chapters) - 1
    form, key = app.form(attempt=f"{last} chapters"), "chapter"
    at = counted_to(form, key, last, 0, last)
    chapter = chapters[at]
    when = chapter_heading(war, chapter)
    steps = [
        Button("First", repeatable(form.set, key, 0) if at else None),
        Button("Earlier", repeatable(form.set, key, at - 1) if at else None),
        Button("Later", repeatable(form.set, key, at + 1) if at < last else None),
        Button("Last", repeatable(form.set, key, last) if at < last else None),
    ]
    view = app.view
    wide = view.stage_width if view.two_panes else view.pane_width
    camera = Camera(
        wide, view.room * view.facts.text_scale - 14 if view.two_panes else wide * 1.03, whole=True
    )
    news = passages(chapter.deeds)
    told = [
        *map(text, news),
        text(("" if news else idle_words(war, chapter)) if chapter.move else war.background),
        note("\n".join(report_lines(chapter))),
        *_under("How things stood", _situation(war, chapter)),
        *_charts(app, war),
        *reports_for_the_club(app),
        row(Button("Bulletin", do(app.nav.go, routes.BULLETIN()), "the last move, for the chat")),
        row(debrief_key(app, war)) if app.home.may(BeginDebrief()) else None,
        *_under("Where the forces stood", _positions(war, chapter)),
        *(
            [heading("On the table"), *battle_cards(game), *history_parts(game, app.settings.unit)]
            if game.fought
            else []
        ),
        *([] if war.over else [heading("So far"), *summary(app, war)]),
    ]
    if not war.places:
        return Screen(told, [grid(steps, 4)], title=when)
    on_map = map_view(war, chapter, picture_for(app), camera)
    if view.two_panes:
        return Screen(told, [grid(steps, 4)], title=when, stage=on_map)
    framed = ft.Container(
        fill([on_map]),
        height=camera.height,
        border_radius=12,
        clip_behavior=ft.ClipBehavior.HARD_EDGE,
    )
    return Screen([framed, *told], [grid(steps, 4)], title=when)


def debrief_key(app: App, war: War) -> Button:
    """It asks first while there is still a game to spoil."""
    command = TurnDebrief(war.debrief.showing or 0) if war.debrief else BeginDebrief()
    action = do(app.sender.send_quietly, command, routes.WAR())
    if war.debrief and war.debrief.showing is not None:
        action = do(app.nav.leave_for, routes.WAR())
    elif not (war.debrief or war.over):
        question = "Reveal every secret, briefing and aim to everyone? It cannot be unseen."
        action = do(app.notices.warn, question, "Reveal all", action)
    return Button("Debrief", action, "" if war.debrief else "reveals all")


def _under(title: str, words: str) -> list[Part]:
    return [heading(title), note(words)] if words else []


def _situation(war: War, chapter: Chapter) -> str:
    """Only the start lists its facts. Each later one is told in its move."""
    facts = [] if chapter.move else [sentence(fact.text) for fact in facts_at(war, chapter)]
    return "\n".join([*facts, *track_lines(chapter), *marker_lines(war, chapter)])


def _charts(app: App, war: War) -> list[Part]:
    men, parts = strengths(app.game), list[Part]()
    for name, tables in (("Tracks", track_figures(war)), ("Strength", [men] if men.series else [])):
        if tables:
            parts.append(heading(f"{name} by move"))
            parts += [line_chart(table, app.view.pane_width, app.view.dark) for table in tables]
    return parts


def _positions(war: War, chapter: Chapter) -> str:
    names = {place.id: place.name for place in war.places}

    def position(force: Force) -> str:
        return f"{title(war, force)}, {names.get(force.place, 'a former place')}"

    armies = (f"{position(army)}: {army_strength(war, army)}" for army in chapter.armies)
    return "\n".join([*armies, *map(position, chapter.navies)])


def summary(app: App, war: War) -> list[Part]:
    return [
        card(
            heading(nation.name, colour=ink(nation.ink, dark=app.view.dark)),
            text("\n".join(fortunes(war, nation))),
        )
        for nation in belligerents(war)
    ]
