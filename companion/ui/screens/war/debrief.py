"""The debrief, which takes over the Campaign tab of every phone, and an actor's verdict on an aim."""

from typing import get_args

from companion.games.refusals import ImpossibleError, Why
from companion.games.state.debrief import AIMS, Debrief, Met
from companion.games.state.forces import Nation
from companion.games.state.war import War
from companion.games.war.debrief import JudgeAim, TurnDebrief, aims_of, pages, shown_chapter
from companion.reports.fortunes import belligerents
from companion.rules.reading import read_paragraphs
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, link
from companion.ui.kit.choices import chips
from companion.ui.kit.fields import text_field
from companion.ui.kit.lists import rows
from companion.ui.kit.theme import Look
from companion.ui.kit.widgets import Part, Screen, heading, note, text
from companion.ui.map.view import Camera, map_view
from companion.ui.parts.debrief import debrief_parts, debrief_title, verdict_on
from companion.ui.parts.exports import reports_for_the_club
from companion.ui.parts.maps import picture_for
from companion.words.inks import ink
from companion.words.log.debrief import WHOLE_GAME
from companion.words.war import player_word

LOWEST_FOR_KEYS = 250  # or a small phone would have them at the end of a long page


def debrief(app: App, war: War, state: Debrief) -> Screen:
    view, leads = app.view, app.home.may(TurnDebrief(None))
    put_away = link("Back to the game", do(app.sender.send_quietly, TurnDebrief(None)))
    body = [
        heading(debrief_title(war)),
        *(_aims(app, war) if state.showing == AIMS else debrief_parts(war, view.dark)),
        chips(link("Story", do(app.nav.go, routes.STORY())), put_away if leads else None),
    ]
    stage = None
    if war.places and view.two_panes:
        camera = Camera(view.stage_width, view.room * view.facts.text_scale - 14, whole=True)
        stage = map_view(war, shown_chapter(war), picture_for(app), camera)
    dock = [_steps(app, war, state)] if leads else []
    return Screen(
        body, dock, stage=stage, pins_dock=LOWEST_FOR_KEYS, news=("debrief", state.showing)
    )


def _steps(app: App, war: War, state: Debrief) -> Part:
    order = pages(war)
    at = order.index(state.showing) if state.showing in order else len(order) - 2

    def step(label: str, to: int) -> Button:
        turn = to != at and 0 <= to < len(order)
        return Button(label, do(app.sender.send_quietly, TurnDebrief(order[to])) if turn else None)

    later = step("Later", at + 1)._replace(look="primary")
    return grid([step("Earlier", at - 1), step("Aims", len(order) - 1), later], 3)


def _aims(app: App, war: War) -> list[Part]:
    """One's own come first."""
    nations = sorted(belligerents(war), key=lambda nation: nation.id != app.role.seat)
    parts = [note(f"Each {player_word(war)} taps its aims, and says whether it met them.")]
    for nation in nations:
        parts.append(heading(nation.name, colour=ink(nation.ink, dark=app.view.dark)))
        parts.append(_aims_of(app, war, nation))
    return [*parts, *reports_for_the_club(app)]


def _aims_of(app: App, war: War, nation: Nation) -> Part:
    aims = [(aim or WHOLE_GAME, verdict_on(war, nation, aim)) for aim in aims_of(nation)]
    if not app.home.may(JudgeAim(nation.id, "", "met")):
        return text("\n\n".join("\n".join(each) for each in aims))
    return rows(
        *(
            Button(aim, do(app.nav.go, routes.AIM(nation.id, n)), verdict, "row")
            for n, (aim, verdict) in enumerate(aims, start=1)
        )
    )


def aim(app: App, nation_id: str, number: str) -> Screen:
    war = app.game.the_war
    state, nation = war.debrief, war.nation(nation_id)
    title = f"The verdict of {nation.name}"
    if state is None:
        return Screen([text("Aims are judged once the debrief has begun.")], title=title)
    words = {str(n): each for n, each in enumerate(aims_of(nation), start=1)}.get(number)
    if words is None:
        raise ImpossibleError(Why.NOT_IN_GAME, what="aim")
    old, form, submit = state.verdict(nation.id, words), app.form().editing(), app.sender.submit

    def key(met: Met) -> Button:
        def command() -> JudgeAim:
            return JudgeAim(nation.id, words, met, form.read("why", read_paragraphs))

        may = app.home.may(JudgeAim(nation.id, words, met))
        look: Look = "suggested" if old and old.met == met else "key"
        return Button(met.capitalize(), do(submit, command) if may else None, look=look)

    return Screen(
        [
            heading(words or WHOLE_GAME),
            text_field(form, "why", "Why", old.why if old else "", keyboard="lines"),
        ],
        [grid(map(key, get_args(Met)), 3)],
        title=title,
    )
