"""Which scene a campaign is at."""

import asyncio
from collections.abc import Callable
from functools import partial

import flet as ft

from companion.games.state.game import Game
from companion.games.state.war import War
from companion.games.war.follow_ups import latest_proposal
from companion.games.war.proposals import Proposed
from companion.ui.app.app import App
from companion.ui.parts.maps import picture_for
from companion.ui.parts.results import landed
from companion.ui.screens.projector.board import Scene, board
from companion.ui.screens.projector.debrief import debrief_scene
from companion.ui.screens.projector.proposal import debate_scene, verdict_scene
from companion.ui.screens.projector.situation import situation
from companion.words.effects import effect_lines
from companion.words.grammar import joined, listed
from companion.words.progress import progress

VERDICT_STAYS = 30  # seconds, from the roll or from the last thing added to it


def campaign(
    app: App, game: Game, size: tuple[float, float], with_armies: Callable[[], ft.Control]
) -> ft.Control:
    """`game` is the public's. Between proposals a war with armies has a screen of its own."""
    war, picture = game.the_war, picture_for(app)
    deed, result, verdict = latest_proposal(war), game.latest("proposal"), None
    last = deed.event if deed and isinstance(deed.event, Proposed) else None
    if debate := war.floor:
        lasting = board(debate_scene(war, debate, game.rules(), app.role.taken), *size)
    elif war.debrief and war.debrief.showing is not None:
        lasting = board(debrief_scene(war, war.debrief, picture), *size)
    else:
        stands = partial(situation, war, picture, effect_lines(game, app.settings.unit))
        between = Scene(
            game.name, progress(game), stands, joined(" ", _how_it_went(war, last), _to_act(war))
        )
        lasting = with_armies() if war.forces else board(between, *size)
        # What an army's order changed is seen on the map.
        if last and result and result.roll == last and not last.forces:
            verdict = board(verdict_scene(war, last, landed(app, result), _to_act(war)), *size)
    news = last and (last.id, sum(each.of == last.id for each in war.deeds))
    return _for_a_while(news, verdict or lasting, lasting)


def _how_it_went(war: War, last: Proposed | None) -> str:
    if not last:
        return ""
    went = "succeeded" if last.assessment.succeeds else "failed"
    return f"The last proposal, by {war.nation(last.nation).name}, {went}."


def _to_act(war: War) -> str:
    due = [] if war.over else [n.name for n in war.at_war if n.id not in war.acted]
    return f"Yet to act: {listed(due)}." if due else ""


@ft.component
def _for_a_while(occasion: object, first: ft.Control, then: ft.Control) -> ft.Control:
    """An occasion from before the screen was opened has passed already."""
    passed, let_pass = ft.use_state(occasion)

    async def wait() -> None:
        await asyncio.sleep(VERDICT_STAYS)
        let_pass(occasion)

    ft.use_effect(wait, [occasion])
    return then if passed == occasion else first
