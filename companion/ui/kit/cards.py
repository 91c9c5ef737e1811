"""Playing cards, and the places that they are laid in."""

from collections.abc import Iterable
from typing import NamedTuple

import flet as ft

from companion.ui.kit.buttons import Button, draw, line, permitted, plain, stack
from companion.ui.kit.memo import memoised
from companion.ui.kit.theme import CARD, EDGE, SIGNAL
from companion.ui.kit.view import current_view


class PlayingCard(NamedTuple):
    """With no label it is an empty place."""

    button: Button
    above: str = ""
    wanted: bool = False  # the place that the next card goes to


def spread(cards: Iterable[PlayingCard], columns: int, height: float) -> ft.Control:
    view, cards = (
        current_view(),
        tuple(card._replace(button=permitted(card.button)) for card in cards),
    )
    columns = max(1, min(columns, int(view.pane_width // (84 * view.facts.text_scale))))
    abreast = (cards[n : n + columns] for n in range(0, len(cards), columns))
    return stack(_abreast(each, columns, height) for each in abreast)


@memoised
def _abreast(cards: tuple[PlayingCard, ...], columns: int, height: float) -> ft.Control:
    gaps = [ft.Container(expand=True) for _ in range(columns - len(cards))]
    return line([*(_card(card, 15 if columns < 4 else 13) for card in cards), *gaps], low=height)


def _card(card: PlayingCard, size: float) -> ft.Control:
    button, centred = card.button, ft.TextAlign.CENTER
    words = [
        plain(card.above.upper(), 11, text_align=centred) if card.above else None,
        ft.Text(
            button.label.replace("/", "/\u200b") or button.sub or " ",
            size=size if button.label else 12,
            font_family=None if button.label else "Roboto",
            text_align=centred,
            semantics_label=button.spoken,
        ),
        plain(button.sub, 12, text_align=centred) if button.sub and button.label else None,
    ]
    face = stack(words, 1, margin=ft.Margin(2, 4, 2, 4))
    drawn = draw(button._replace(look="row"), face)
    if not (button.label and button.action):
        edge = ft.Border.all(2, SIGNAL) if card.wanted else ft.Border.all(1, EDGE)
        return ft.Container(drawn, border=edge, border_radius=8, expand=True)
    front = ft.Container(drawn, bgcolor=CARD, border_radius=ft.BorderRadius(4, 4, 7, 7))
    return ft.Container(
        front,
        bgcolor=button.ink or EDGE,
        border_radius=8,
        padding=ft.Padding(1, 7, 1, 1),
        expand=True,
    )
