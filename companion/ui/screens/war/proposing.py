"""The screen that every order shares: a preview, the cards if any, and the umpire's verdict."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from companion.games.core.flow import Command
from companion.games.state.argued import Reasoning
from companion.games.state.war import War
from companion.games.war.cards import cards_in_use, unplayed
from companion.games.war.proposals import WILD, Propose, cards_for
from companion.reports.inks import ink
from companion.rules.errors import NonsenseError
from companion.rules.verdicts import Finding
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.attempts import this_move
from companion.ui.kit.actions import Action, do
from companion.ui.kit.buttons import Button
from companion.ui.kit.cards import PlayingCard, spread
from companion.ui.kit.choices import chip, chips
from companion.ui.kit.form import Form
from companion.ui.kit.theme import INK
from companion.ui.kit.view import current_view
from companion.ui.kit.widgets import Part, Screen, note
from companion.ui.parts.previews import preview_of
from companion.ui.parts.rolling import verdict_keys
from companion.words.grammar import listed

SLOTS = ("Action", "Result", "Reason 1", "Reason 2", "Reason 3")

Draft = Callable[[], tuple[str, Command | None]]  # the proposal's summary, and its order


def order_form(app: App) -> Form:
    """An order that is left unsent does not linger into a later move."""
    return app.form(attempt=this_move(app.game))


def proposal_screen(
    app: App,
    title: str,
    nation: str,
    draft: Draft,
    *body: Part,
    force: str = "",
    order: Command | None = None,
) -> Screen:
    war, form = app.game.the_war, order_form(app)
    cards, card_parts = _cards(war, form, nation)

    def verdict(finding: Finding) -> Action:
        return do(
            app.sender.submit,
            lambda: Propose(war.move, nation, *draft(), finding, cards, force),
            routes.WAR(),
        )

    with suppress(NonsenseError):  # `order` stands in while the draft cannot be made
        order = draft()[1]
    usual = cards_for(order)
    needed = f"The action or result must be {listed((*usual, WILD), 'or')}." if usual else ""
    return Screen(
        [*body, note(needed, INK), *card_parts],
        [
            preview_of(app.game, app.settings.unit, lambda: draft()[1]),
            *verdict_keys(app, form, verdict),
        ],
        title=title,
    )


def _cards(war: War, form: Form, nation: str) -> tuple[Reasoning, list[Part]]:
    hand = unplayed(war, nation)
    building = form.get("with cards", bool(hand))
    toggle = chips(chip("Build it from cards", building, do(form.set, "with cards", not building)))
    if not building:
        return Reasoning(), [toggle]
    laid = {slot: form.get(slot, "") for slot in SLOTS}
    empty = next((slot for slot in SLOTS if not laid[slot]), None)
    left = (hand if cards_in_use(war) else Counter(war.cards)) - Counter(laid.values())
    colour = ink(war.nation(nation).ink, dark=current_view().dark)
    slots = [
        PlayingCard(
            Button(
                card,
                do(form.forget, slot),
                "" if card or slot != empty else "Tap a card",
                name=f"{slot}, {card or 'empty'}",
                ink=colour,
            ),
            slot,
            slot == empty,
        )
        for slot, card in laid.items()
    ]
    offered = (
        PlayingCard(
            Button(
                card,
                do(form.set, empty, card),
                str(n) if n > 1 else "",
                name=f"Lay {card}",
                ink=colour,
            )
        )
        for card, n in left.items()
        if empty
    )
    action, result, *reasons = laid.values()
    hint = f"Tap a card for {empty}." if empty else "Tap a place to take its card back."
    if empty and not left:
        hint = f"{war.nation(nation).name} has no {'more ' if hand else ''}cards in hand."
    return Reasoning(action, result, tuple(filter(None, reasons))), [
        toggle,
        spread(slots[:2], 2, 62),
        spread(slots[2:], 3, 62),
        note(hint),
        spread(offered, 4, 62),
    ]
