"""The screen that every order shares: a preview, the cards if any, and the umpire's verdict."""

from collections import Counter
from collections.abc import Callable

from companion.games.core.flow import Command
from companion.games.state.argued import Reasoning
from companion.games.state.war import War
from companion.games.war.cards import cards_in_use, unplayed
from companion.games.war.proposals import Propose
from companion.rules.verdicts import Finding
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.attempts import this_move
from companion.ui.kit.actions import Action, do
from companion.ui.kit.buttons import Button, grid, row, switch
from companion.ui.kit.form import Form
from companion.ui.kit.widgets import Part, Screen, note
from companion.ui.parts.previews import preview_of
from companion.ui.parts.rolling import modifier, roll_options, verdict_buttons

SLOTS = ("Action", "Result", "Reason 1", "Reason 2", "Reason 3")

Draft = Callable[[], tuple[str, Command | None]]  # the proposal's summary, and its order


def order_form(app: App) -> Form:
    """An order that is left unsent does not linger into a later move."""
    return app.form(attempt=this_move(app.game))


def proposal_screen(
    app: App, title: str, nation: str, draft: Draft, *body: Part, force: str = ""
) -> Screen:
    war, form = app.game.the_war, order_form(app)
    cards, card_parts = _cards(war, form, nation)

    def verdict(finding: Finding) -> Action:
        return do(
            app.sender.submit,
            lambda: Propose(war.move, nation, *draft(), finding, cards, force),
            routes.WAR(),
        )

    return Screen(
        [*body, preview_of(app.game, app.settings.unit, lambda: draft()[1]), *card_parts],
        [
            note("The umpire finds the proposal:"),
            verdict_buttons(modifier(form), verdict),
            roll_options(app, form),
        ],
        title=title,
    )


def _cards(war: War, form: Form, nation: str) -> tuple[Reasoning, list[Part]]:
    hand = unplayed(war, nation)
    building = form.get("with cards", bool(hand))
    toggle = row(switch("Build it from cards", building, do(form.set, "with cards", not building)))
    if not building:
        return Reasoning(), [toggle]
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
    return Reasoning(action, result, tuple(filter(None, reasons))), [
        toggle,
        grid(slots, 3),
        note(hint),
        grid(offered, 3),
    ]
