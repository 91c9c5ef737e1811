"""A track, a fact and a marker, each as a line of a panel."""

import flet as ft

from companion.games.state.knowing import KnownTo
from companion.games.state.situation import Fact, Marker, Track
from companion.games.state.war import War
from companion.ui.kit.actions import Action
from companion.ui.kit.buttons import Button
from companion.ui.kit.lists import flagged_line
from companion.ui.kit.scales import Scale, scale_line
from companion.ui.kit.theme import EDGE, INK
from companion.ui.kit.view import current_view
from companion.words.grammar import joined
from companion.words.inks import ink
from companion.words.log.situation import level
from companion.words.secrets import secret_words


def _ink_of(war: War, nation: str, nobodys: str) -> str:
    return ink(war.nation(nation).ink, dark=current_view().dark) if nation else nobodys


def track_line(
    war: War,
    track: Track,
    was: int | None = None,
    when: str = "",
    opens: Action | None = None,
    *beside: Button,
    zoom: float = 1,
) -> ft.Control:
    """`was` is the value that it has moved from, and `when` says since when, such as "last move"."""
    change = 0 if was is None else track.value - was
    step = "rises" if track.each_move > 0 else "falls"
    about = joined(
        " · ",
        joined(" ", f"{change:+}", when) if change else "",
        track.owner and war.nation(track.owner).name,
        f"{step} {abs(track.each_move)} a move" if track.each_move else "",
    )
    at, low, high = (level(track, n) for n in (track.value, track.low, track.high))
    tag = secret_words(war, track.known_to)
    spoken = joined(", ", f"{track.name} at {at}", f"from {low} to {high}", about, tag)
    scale = Scale(track.low, track.high, track.value, was, _ink_of(war, track.owner, INK))
    view = current_view()
    room = view.pane_width / view.facts.text_scale
    return scale_line(Button(track.name, opens, about, name=spoken), scale, room, beside, zoom, tag)


def fact_line(war: War, fact: Fact, opens: Action | None = None, zoom: float = 1) -> ft.Control:
    when = f"{'from ' if fact.from_move > war.move else ''}move {fact.from_move}"
    about = joined(
        ", ",
        fact.won_by and war.nation(fact.won_by).name,
        when if fact.won_by else when.capitalize(),
        f"ended in move {fact.ended_in}" if fact.ended_in else "",
    )
    button = Button(fact.text, opens, about, ink=_ink_of(war, fact.won_by, EDGE))
    return _flagged(war, button, fact.known_to, zoom)


def marker_line(
    war: War, marker: Marker, opens: Action | None = None, zoom: float = 1
) -> ft.Control:
    owner = marker.owner and war.nation(marker.owner).name
    about = joined(" · ", f"At {war.place(marker.at).name}", owner)
    colour = _ink_of(war, marker.owner, EDGE)
    return _flagged(war, Button(marker.name, opens, about, ink=colour), marker.known_to, zoom)


def _flagged(war: War, button: Button, known_to: KnownTo, zoom: float) -> ft.Control:
    tag = secret_words(war, known_to)
    return flagged_line(button._replace(name=tag and f"{button.spoken}, {tag}"), zoom, tag)
