"""How things stand: the map, the tracks, and the newest facts."""

from functools import partial

import flet as ft

from companion.games.state.situation import Fact
from companion.games.state.war import Chapter, War
from companion.games.war.proposals import Proposed
from companion.games.war.revealing import Revealed, Secret
from companion.ui.kit.panes import fill
from companion.ui.kit.placards import Pile, Placard, lettering, piles
from companion.ui.kit.poster import Line, poster
from companion.ui.kit.theme import FADED, SIGNAL
from companion.ui.map.view import Camera, map_view
from companion.ui.parts.situation import track_line
from companion.ui.screens.projector.board import Body, ink_of
from companion.ui.screens.projector.proposal import what_was_proposed

MOST_FACTS, MOST_FACTS_BELOW, MOST_REVEALED = 6, 4, 3
GAP, TRACK = 12, 62
ROOM_FOR_THREE = 950


def newest_facts(war: War, rules: list[str]) -> Pile:
    true = sorted(war.situation.true_in(war.move), key=lambda fact: fact.from_move)
    placards = [
        Placard(f.won_by and war.nation(f.won_by).name, f.text, ink_of(war, f.won_by))
        for f in reversed(true)
    ]
    out = [
        Placard("Revealed", _secret_words(war, d.event.secrets[0]), SIGNAL, True)
        for d in reversed(war.deeds)
        if isinstance(d.event, Revealed)
    ]
    in_force = [Placard("In force", rule, FADED, True) for rule in rules]
    return Pile("The newest facts", [*out[:MOST_REVEALED], *placards, *in_force])


def _secret_words(war: War, secret: Secret) -> str:
    if isinstance(secret, Proposed):
        return f"{war.nation(secret.nation).name}: {what_was_proposed(secret)}"
    return secret.text if isinstance(secret, Fact) else secret.name


def tracks(war: War, chapter: Chapter, width: float, height: float) -> ft.Control:
    was = {t.id: t.value for c in war.chapters if c.move == chapter.move - 1 for t in c.tracks}
    lines = [
        Line(track_line(war, track, was.get(track.id), "this move"), "tracks", TRACK)
        for track in chapter.tracks
    ]
    return poster([lines], width, height, 1.4)


def on_map(
    war: War, chapter: Chapter, picture: bytes | None, width: float, height: float
) -> ft.Control:
    drawn = fill([map_view(war, chapter, picture, Camera(width, height, whole=True))])
    return ft.Container(drawn, width=width, height=height)


def situation(
    war: War, picture: bytes | None, rules: list[str], width: float, height: float
) -> ft.Control:
    """Whichever of the three the campaign has. In a narrow room the facts go below the tracks."""
    now, facts = war.now, newest_facts(war, rules)
    wanted: list[tuple[object, Body]] = [
        (war.places, partial(on_map, war, now, picture)),
        (now.tracks, partial(tracks, war, now)),
        (facts.placards, partial(piles, [facts], most=MOST_FACTS + len(rules))),
    ]
    if not (parts := [part for has, part in wanted if has]):
        return lettering("What is established will be shown here.", 21)
    if len(parts) < 3 or width >= ROOM_FOR_THREE:
        each = (width - GAP * (len(parts) - 1)) / len(parts)
        return ft.Row([part(each, height) for part in parts], spacing=GAP)
    right = width * (0.42 if war.forces else 0.56)  # counters need the larger map
    upper = min(height * 0.55, TRACK * len(now.tracks) * 1.2)
    lower = piles([facts], right, height - upper - GAP, MOST_FACTS_BELOW + len(rules))
    column = ft.Column([tracks(war, now, right, upper), lower], spacing=GAP)
    return ft.Row([on_map(war, now, picture, width - right - GAP, height), column], spacing=GAP)
