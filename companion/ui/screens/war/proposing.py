"""The screen that every proposal shares: its case, its consequences, and the keys that judge it."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from companion.games.core.flow import Command
from companion.games.state.argued import SPOKEN, Reasoning
from companion.games.state.orders import Consequence, WrittenOrder
from companion.games.state.war import War
from companion.games.war.cards import cards_in_use, uncommitted
from companion.games.war.floor.chair import GiveFloor
from companion.games.war.held import HoldProposal
from companion.games.war.orders import JudgeOrder, QueueOrders, written_down
from companion.games.war.proposals import (
    NO_RULING,
    WILD,
    Propose,
    as_a_fact,
    cards_for,
    full_proposals,
    proposals_made,
    reasons_given,
)
from companion.games.war.rivals import JudgeRival
from companion.rules.errors import NonsenseError
from companion.rules.methods import FAULTY_REASONS, PROS_AND_CONS, VOTE, Finding
from companion.rules.reading import read_words
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.attempts import REASONS
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, row
from companion.ui.kit.cards import PlayingCard, spread
from companion.ui.kit.choices import chips, option
from companion.ui.kit.fields import text_field
from companion.ui.kit.form import Form
from companion.ui.kit.theme import FADED, INK, SIGNAL
from companion.ui.kit.view import current_view
from companion.ui.kit.widgets import Part, Screen, caption, note
from companion.ui.parts.changes import Changes
from companion.ui.parts.floor import floor_key
from companion.ui.parts.methods import method_chooser, method_keys, no_umpire_keys
from companion.ui.parts.own_orders import own_orders, write_down
from companion.ui.parts.previews import preview_of
from companion.ui.parts.proposals import (
    order_form,
    ruling_in,
    suggested_by,
    word_fields,
    writes_for_the_umpire,
)
from companion.ui.parts.reasons import Reasons
from companion.ui.parts.rivals import is_rival, rival_chip
from companion.ui.parts.secrets import (
    folded_screen,
    given_away,
    is_folded,
    known_to_chooser,
    stay_unfolded,
    trigger_field,
    trigger_in,
    unheeded,
)
from companion.ui.parts.short_handed import and_their_part
from companion.ui.parts.wizards import typed_reasoning
from companion.words.grammar import counted, listed
from companion.words.inks import ink
from companion.words.war import summary_of

SLOTS = ("Action", "Result", "Reason 1", "Reason 2", "Reason 3")


def proposal_screen(
    app: App,
    title: str,
    nation: str,
    draft: Callable[[], Command | None] | None,
    *body: Part,
    force: str = "",
    order: Command | None = None,
) -> Screen:
    """`draft` makes an army's order. With none, the proposal may be for anything."""
    war, form, desk = app.game.the_war, order_form(app), app.form("orders by message")
    known_to, known, who = known_to_chooser(app, form, proposer=nation)
    if known_to is not None and is_folded(app):
        return folded_screen(app, title)
    if known_to is not None and app.role.judges and not app.folding.shows_all:
        war = app.table.seen_by(nation).the_war  # its proposer may be holding the phone
    cards, card_parts = _cards(war, form, nation)
    in_words, by_message = form.get("in words", False), writes_for_the_umpire(app)
    method, chooser = ("", None) if by_message else method_chooser(app, form)
    if not (war.umpired or by_message):
        method, chooser = FAULTY_REASONS if draft else VOTE, None
    own = (*(form.text(key) for key in REASONS if in_words), *cards.reasons)
    reasons = Reasons(
        war, form, nation, own=own, weighs=method == PROS_AND_CONS, is_secret=known_to is not None
    )
    changes = Changes(war, form, order=None if draft else WrittenOrder(nation, "other", force))
    make, is_umpires = draft or changes.order, war.umpired and not by_message
    is_marked = in_words and is_umpires and method == FAULTY_REASONS

    def typed() -> str:
        return "" if in_words else form.read("note", read_words)

    def written() -> WrittenOrder:
        return replace(
            written_down(nation, make(), force),
            words=typed_reasoning(form) if in_words else Reasoning(typed()),
            cards=cards,
            reasons=reasons.read(),
            consequences=changes.read(),
            known_to=known_to,
            trigger=trigger_in(form, known_to),
        )

    def consequences() -> tuple[Consequence, ...]:
        it = written()
        return it.consequences or (() if it.kind != "other" else as_a_fact(it.words))

    async def judge(finding: Finding) -> None:
        it, is_plain = written(), draft and not changes.read()
        proposal = Propose(
            war.move,
            nation,
            typed() or summary_of(war, it),
            make(),
            finding,
            cards,
            force,
            it.words if in_words else SPOKEN,
            ruling_in(form) if in_words else NO_RULING,
            it.reasons,
            consequences(),
            known_to,
        )
        await send_to_be_judged(app, form, proposal, routes.WAR() if is_plain else routes.VERDICT())

    def to_the_floor() -> GiveFloor:
        it = written()
        return GiveFloor(war.move, replace(it, reasons=()), method, it.reasons)

    with suppress(NonsenseError):  # `order` stands in while the draft cannot be made
        order = make()
    usual = cards_for(order) if war.cards else ()
    needed = f"The action or result must be {listed((*usual, WILD), 'or')}." if usual else ""
    in_full = not draft or reasons or changes or form.get("in full", False)
    ways = chips(
        option(form, "with cards", "Build it from cards", bool(uncommitted(war, nation)))
        if war.cards
        else None,
        option(form, "in words", "In your own words"),
        option(desk, "on", "For the umpire")
        if not app.role.is_live and (war.umpired or by_message)
        else None,
        None if in_full else option(form, "in full", "Add to the case"),
        known,
    )
    if by_message:
        keys: list[Part] = [row(_sending_key(app, form, nation, written))]
    elif not war.umpired:
        given, method = reasons_given(war, nation, cards), FAULTY_REASONS if order else method
        keys = no_umpire_keys(app, method, order, lambda finding: do(judge, finding), given)
        if app.role.by_dice and nation != app.role.seat:
            keys = [note(f"You do not play {war.nation(nation).name}.")]
    else:
        keys = method_keys(
            app,
            form,
            method,
            lambda finding: do(judge, finding),
            pros=reasons.strong(against=False),
            cons=reasons.strong(against=True),
            suggested=suggested_by(form) if is_marked else None,
        )
    if app.role.is_live and app.role.judges:
        keys.insert(0, row(floor_key(app, to_the_floor, do(form.clear))))
    if known_to is not None and app.role.judges and not by_message and form.text("trigger").strip():
        keys = [holding_key(app, form, written)]
    lead = "Preview" if draft else "If it succeeds"
    return Screen(
        [
            *body,
            None if draft else chooser,
            None
            if draft or in_words
            else text_field(form, "note", "What happens (typing is optional)", keyboard="lines"),
            note(needed, INK),
            ways,
            unheeded(known_to, *map(form.text, ("note", "action", "result"))),
            who,
            None if known_to is None or app.role.by_dice else trigger_field(form),
            *(word_fields(form, judged=is_umpires, marked=is_marked) if in_words else []),
            *card_parts,
            *([*reasons.parts(), caption("If it succeeds"), *changes.parts()] if in_full else []),
            chooser if draft else None,
            rival_chip(app, form, offered=bool(in_full)) if is_umpires else None,
        ],
        [
            preview_of(app.game, app.settings.unit, make, lead, nation, consequences),
            given_away(app, reasons.kept, known_to),
            proposal_count(war, nation),
            *keys,
        ],
        title=title,
        is_drafting=True,
    )


async def send_to_be_judged(app: App, form: Form, case: Propose | JudgeOrder, then: str) -> None:
    """The verdict's own screen needs no notice."""
    command, then = (JudgeRival(case), routes.VERDICT()) if is_rival(form) else (case, then)
    is_secret = isinstance(case.known_to, tuple)
    then = routes.VERDICT() if is_secret else then

    def done() -> None:
        form.clear()
        if is_secret:
            stay_unfolded(app)

    send = app.sender.send_quietly if then == routes.VERDICT() else app.sender.send
    is_queued = isinstance(command, JudgeOrder)  # and so may be one of the app's
    await send(and_their_part(app, command) if is_queued else command, then, do(done))


def holding_key(
    app: App, form: Form, written: Callable[[], WrittenOrder], queued: str = ""
) -> Part:
    move, then = app.game.the_war.move, routes.ORDERS() if queued else routes.WAR()

    async def hold() -> None:
        await app.sender.send(HoldProposal(move, written(), queued), then, do(form.clear))

    return row(Button("Hold it", do(hold), "unrolled, until its trigger", "primary"))


def _sending_key(app: App, form: Form, nation: str, written: Callable[[], WrittenOrder]) -> Button:
    move = app.game.the_war.move

    async def send() -> None:
        await app.sender.send(
            QueueOrders(move, (written().tidied(),)), routes.WAR(), do(form.clear)
        )

    def keep() -> None:
        write_down(app, written().tidied())
        form.clear()
        app.nav.leave_for(routes.WAR())
        app.notices.say(
            f"You have {counted(len(own_orders(app)), 'order')} to send.",
            "My orders",
            do(app.nav.go, routes.MY_ORDERS()),
        )

    if not app.role.is_live:
        return Button("Add to my orders", do(keep), look="primary")
    is_ours = app.home.may(QueueOrders(move, (WrittenOrder(nation, "other"),)))
    return Button("Send to the umpire", do(send) if is_ours else None, look="primary")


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
