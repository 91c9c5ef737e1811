"""The screen that every order shares: a preview, the cards if any, and the umpire's verdict."""

from collections import Counter
from collections.abc import Callable

from companion.games.case import Case
from companion.games.flow import Command
from companion.games.war.cards import cards_in_use, unplayed
from companion.games.war.proposals import Propose
from companion.games.war.state import War
from companion.rules.verdicts import Finding
from companion.ui.actions import Action, do
from companion.ui.app import App
from companion.ui.attempts import this_move
from companion.ui.buttons import Button, grid, row, switch
from companion.ui.form import Form
from companion.ui.rolling import modifier, roll_options, verdict_buttons
from companion.ui.screens.previews import preview_of
from companion.ui.widgets import Part, Screen, note

WAR = "/campaign"
SLOTS = ("Action", "Result", "Reason 1", "Reason 2", "Reason 3")

Draft = Callable[[], tuple[str, Command | None]]  # the proposal's summary, and its order


def order_form(app: App) -> Form:
    """An order that is left unsent does not linger into a later move."""
    return app.form(attempt=this_move(app.game))


def proposal_screen(
    app: App, title: str, nation: str, draft: Draft, *body: Part, force: str = ""
) -> Screen:
    form = order_form(app)
    cards, card_parts = _cards(app.game.the_war, form, nation)

    def verdict(finding: Finding) -> Action:
        return do(app.submit, lambda: Propose(nation, *draft(), finding, cards, force), WAR)

    return Screen(
        [*body, preview_of(app.game, lambda: draft()[1]), *card_parts],
        [
            note("The umpire finds the proposal:"),
            verdict_buttons(modifier(form), verdict),
            roll_options(app, form),
        ],
        title=title,
    )


def _cards(war: War, form: Form, nation: str) -> tuple[Case, list[Part]]:
    hand = unplayed(war, nation)
    building = form.get("with cards", bool(hand))
    toggle = row(switch("Build it from cards", building, do(form.set, "with cards", not building)))
    if not building:
        return Case(), [toggle]
    laid = {slot: form.get(slot, "") for slot in SLOTS}
    empty = next((slot for slot in SLOTS if not laid[slot]), None)
    left = (hand if cards_in_use(war) else Counter(war.cards)) - Counter(laid.values())
    slots = (
        Button(slot, do(form.forget, slot), card or "empty", "marked" if slot == empty else "plain")
        for slot, card in laid.items()
    )
    offered = (
        Button(card, do(form.set, empty, card), name=f"Lay {card}") for card in left if empty
    )
    action, result, *reasons = laid.values()
    hint = f"Tap a card for {empty}." if empty else "Tap a place to take its card back."
    if empty and not left:
        hint = f"{war.nation(nation).name} has no {'more ' if hand else ''}cards in hand."
    return Case(action, result, tuple(filter(None, reasons))), [
        toggle,
        grid(slots, 3),
        note(hint),
        grid(offered, 3),
    ]
