"""The screen that every order shares: a preview, the cards if any, and the umpire's verdict."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from companion.games.core.flow import Command
from companion.games.state.argued import SPOKEN, Reasoning
from companion.games.state.orders import WrittenOrder
from companion.games.state.war import War
from companion.games.war.cards import cards_in_use, uncommitted
from companion.games.war.orders import QueueOrders, written_down
from companion.games.war.proposals import (
    NO_RULING,
    WILD,
    Propose,
    cards_for,
    full_proposals,
    proposals_made,
)
from companion.rules.errors import NonsenseError
from companion.rules.methods import Finding
from companion.rules.reading import read_words
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import Action, do
from companion.ui.kit.buttons import Button, row
from companion.ui.kit.cards import PlayingCard, spread
from companion.ui.kit.choices import chips, option
from companion.ui.kit.form import Form
from companion.ui.kit.theme import FADED, INK, SIGNAL
from companion.ui.kit.view import current_view
from companion.ui.kit.widgets import Part, Screen, note
from companion.ui.parts.methods import method_keys
from companion.ui.parts.own_orders import own_orders, write_down
from companion.ui.parts.previews import preview_of
from companion.ui.parts.proposals import (
    order_form,
    ruling_in,
    suggested_by,
    word_fields,
    writes_for_the_umpire,
)
from companion.ui.parts.wizards import typed_reasoning
from companion.words.grammar import counted, listed
from companion.words.inks import ink
from companion.words.war import summary_of

SLOTS = ("Action", "Result", "Reason 1", "Reason 2", "Reason 3")


def proposal_screen(
    app: App,
    title: str,
    nation: str,
    draft: Callable[[], Command | None],
    *body: Part,
    force: str = "",
    order: Command | None = None,
) -> Screen:
    war, form, desk = app.game.the_war, order_form(app), app.form("orders by message")
    cards, card_parts = _cards(war, form, nation)
    in_words, by_message = form.get("in words", False), writes_for_the_umpire(app)

    def written() -> WrittenOrder:
        words = typed_reasoning(form) if in_words else Reasoning(form.read("note", read_words))
        return replace(written_down(nation, draft(), force), words=words, cards=cards)

    def propose(finding: Finding) -> Command:
        summary = form.read("note", read_words) or summary_of(war, written())
        words, ruling = (
            (typed_reasoning(form), ruling_in(form)) if in_words else (SPOKEN, NO_RULING)
        )
        return Propose(war.move, nation, summary, draft(), finding, cards, force, words, ruling)

    def verdict(finding: Finding) -> Action:
        return do(app.sender.submit, partial(propose, finding), routes.WAR())

    async def send_to_the_umpire() -> None:
        order = written().tidied()
        await app.sender.send(QueueOrders(war.move, (order,)), routes.WAR(), do(form.clear))

    def keep_for_the_umpire() -> None:
        write_down(app, written().tidied())
        form.clear()
        app.nav.leave_for(routes.WAR())
        app.notices.say(
            f"You have {counted(len(own_orders(app)), 'order')} to send.",
            "My orders",
            do(app.nav.go, routes.MY_ORDERS()),
        )

    with suppress(NonsenseError):  # `order` stands in while the draft cannot be made
        order = draft()
    usual = cards_for(order)
    needed = f"The action or result must be {listed((*usual, WILD), 'or')}." if usual else ""
    ways = chips(
        option(form, "with cards", "Build it from cards", bool(uncommitted(war, nation))),
        option(form, "in words", "In your own words"),
        None if app.role.is_live else option(desk, "on", "For the umpire"),
    )
    if by_message and app.role.is_live:
        send = do(send_to_the_umpire)
        is_ours = app.home.may(QueueOrders(war.move, (WrittenOrder(nation, "other"),)))
        keys: list[Part] = [
            row(Button("Send to the umpire", send if is_ours else None, look="primary"))
        ]
    elif by_message:
        keys = [row(Button("Add to my orders", do(keep_for_the_umpire), look="primary"))]
    else:
        keys = method_keys(
            app,
            form,
            war.options.method,
            verdict,
            suggested=suggested_by(form) if in_words else None,
        )
    return Screen(
        [
            *body,
            note(needed, INK),
            ways,
            *(word_fields(form, judged=not by_message) if in_words else []),
            *card_parts,
        ],
        [preview_of(app.game, app.settings.unit, draft), proposal_count(war, nation), *keys],
        title=title,
    )


def proposal_count(war: War, nation: str) -> Part:
    """With paper cards or none, the app cannot object, so it keeps count for the umpire."""
    if cards_in_use(war) or not (war.cards and war.nation(nation).max_cards):
        return None
    most, made = full_proposals(war, nation), proposals_made(war, nation)
    words = f"{war.nation(nation).name}: cards for {counted(most, 'full proposal')}, {made} made."
    return note(words, SIGNAL if made >= most else FADED)


def _cards(war: War, form: Form, nation: str) -> tuple[Reasoning, list[Part]]:
    hand = uncommitted(war, nation)
    building = form.get("with cards", bool(hand))
    if not building:
        return Reasoning(), []
    laid = {slot: form.get(f"card {slot}", "") for slot in SLOTS}
    empty = next((slot for slot in SLOTS if not laid[slot]), None)
    left = (hand if cards_in_use(war) else Counter(war.cards)) - Counter(laid.values())
    colour = ink(war.nation(nation).ink, dark=current_view().dark)
    slots = [
        PlayingCard(
            Button(
                card,
                do(form.forget, f"card {slot}"),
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
                do(form.set, f"card {empty}", card),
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
        hint = f"No {'more ' if hand else ''}cards are in hand for {war.nation(nation).name}."
    return Reasoning(action, result, tuple(filter(None, reasons))), [
        spread(slots[:2], 2, 62),
        spread(slots[2:], 3, 62),
        note(hint),
        spread(offered, 4, 62),
    ]
