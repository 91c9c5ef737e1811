"""What the app's nations did this move: one proposal at a time on the map, or all at once."""

from dataclasses import replace
from functools import partial
from itertools import pairwise, takewhile
from typing import NamedTuple

import flet as ft

from companion.games.state.ids import look_up
from companion.games.state.war import Deed, War
from companion.games.war.base import WarEdit
from companion.games.war.clashes import ClashSettled, find_clash
from companion.games.war.marching import Retreated
from companion.games.war.proposals import Proposed
from companion.games.war.quick_battles import ClashRolled, StoodFast
from companion.games.war.short_handed import is_the_apps
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.goings_on import verdict_lines
from companion.ui.kit.actions import do, repeatable
from companion.ui.kit.buttons import Button, grid, row, stack
from companion.ui.kit.panes import fill
from companion.ui.kit.theme import INK, SIGNAL
from companion.ui.kit.tray import empty_tray
from companion.ui.kit.widgets import Part, Screen, card, heading, note, text
from companion.ui.map.view import Camera, map_view
from companion.ui.parts.maps import picture_for
from companion.ui.parts.short_handed import others_key, showing_form
from companion.words.grammar import headed, joined, sentence
from companion.words.inks import ink
from companion.words.log.war import verdict_words

TITLE = "The others' move"
WORDS, LOWEST, HIGHEST = 440, 150, 340  # about the height of a case and its keys; and the map's


class Step(NamedTuple):
    at: int  # among the move's deeds
    proposed: Proposed
    followed: tuple[Deed, ...]
    left: War  # as it then stood


def steps_of(war: War) -> list[Step]:
    starts = [n for n, deed in enumerate(war.deeds) if isinstance(deed.event, Proposed)]
    steps = []
    for at, until in pairwise([*starts, len(war.deeds)]):
        deed, *later = war.deeds[at:until]
        if isinstance(it := deed.event, Proposed) and it.nation in war.app_plays:
            followed = tuple(takewhile(partial(_is_the_apps_doing, war), later))
            rest = war.deeds[at + 1 + len(followed) :]
            steps.append(Step(at, it, followed, rest[0].before if rest else war))
    return steps


def _is_the_apps_doing(war: War, deed: Deed) -> bool:
    """Or else it is a player's, that came after the app's go."""
    then = replace(deed.before, app_plays=war.app_plays)
    match deed.event:
        case ClashRolled(clash=clash) | ClashSettled(clash=clash):
            return is_the_apps(then, find_clash(then, clash))
        case Retreated(army=army) | StoodFast(army=army):
            return then.army(army).nation in war.app_plays
    return not isinstance(deed.event, WarEdit)


def others(app: App) -> Screen:
    war, form, view = app.game.the_war, showing_form(app), app.view
    done = Button("Done", do(app.nav.leave_for, routes.WAR()), look="primary")
    if not (steps := steps_of(war)):
        if play := others_key(app):  # as after an Undo
            tray = empty_tray("Not played yet", "The others have yet to have their go.", False)
            return Screen([tray], [row(play), row(done._replace(look="key"))], title=TITLE)
        how = "The app has made no proposal in this move."
        return Screen([empty_tray("No proposals", how, False)], [row(done)], title=TITLE)
    way = app.form("the others")
    if way.get("at once", False):
        singly = Button("One by one", do(way.set, "at once", False))
        return Screen([_case(app, step) for step in steps], [row(singly, done)], title=TITLE)
    at = min(sum(step.at < form.get("deed", 0) for step in steps), len(steps) - 1)
    step, is_last = steps[at], at == len(steps) - 1
    keys = [
        Button("Earlier", repeatable(form.set, "deed", steps[at - 1].at) if at else None),
        Button("All at once", do(way.set, "at once", True)),
        done
        if is_last
        else Button("Next", repeatable(form.set, "deed", steps[at + 1].at), look="primary"),
    ]
    title, scale = f"The others: {at + 1} of {len(steps)}", view.facts.text_scale
    if view.two_panes:
        stage = _map(app, step, view.stage_width, view.room * scale - 14)
        return Screen([_case(app, step)], [grid(keys, 3)], title=title, stage=stage, news=at)
    height = max(LOWEST, min(HIGHEST, (view.room - WORDS) * scale))
    framed = ft.Container(
        fill([_map(app, step, view.pane_width, height)]),
        height=height,
        border_radius=12,
        clip_behavior=ft.ClipBehavior.HARD_EDGE,
    )
    return Screen([framed, _case(app, step)], [grid(keys, 3)], title=title, news=at)


def _map(app: App, step: Step, width: float, height: float) -> ft.Control:
    war, left = app.game.the_war, step.left
    then = replace(war.now, armies=left.armies, navies=left.navies, contested=left.contested)
    named = step.proposed.forces
    # One that was destroyed or amalgamated is looked for where it stood.
    forces = (*left.forces, *war.deeds[step.at].before.forces)
    force = look_up(forces, named[0]) if named else None
    camera = Camera(width, height, place=force.place if force else "")
    is_there = force and look_up(left.forces, force.id)
    return map_view(war, then, picture_for(app), camera, named[0] if is_there else "")


def _case(app: App, step: Step) -> Part:
    it, nation = step.proposed, app.game.the_war.nation(step.proposed.nation)
    found, faulty = it.assessment, it.ruling.faulty
    reasons = (
        note(f"Reason {n}, faulty: {words}", SIGNAL)
        if n in faulty
        else note(f"Reason {n}: {words}", INK)
        for n, words in enumerate(it.words.reasons, start=1)
    )
    said = {"Action": it.words.action, "Result": it.words.result}
    return card(
        heading(f"{nation.name}: {it.summary}", colour=ink(nation.ink, dark=app.view.dark)),
        text(joined("\n", *(headed({name: words}) for name, words in said.items()))),
        stack(reasons, 2),
        note(headed({"Cards": ", ".join(it.cards.parts)})),
        stack(
            [
                heading(f"Proposal {'succeeds' if found.succeeds else 'fails'}", 15),
                note(sentence(verdict_words(found).capitalize())),
            ],
            0,
        ),
        text(" ".join(filter(None, verdict_lines(step.followed)))),
    )
