"""The written orders that await the umpire, in picking order."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from companion.games.state.argued import SPOKEN
from companion.games.state.forces import Army
from companion.games.state.ids import find, look_up
from companion.games.state.orders import Consequence, WrittenOrder
from companion.games.state.war import QueuedOrder
from companion.games.war.floor.chair import GiveFloor
from companion.games.war.follow_ups import latest_proposal
from companion.games.war.orders import (
    JudgeOrder,
    QueueOrders,
    WithdrawOrder,
    command_for,
    fighters_for,
    late_defenders,
    waiting_order,
)
from companion.games.war.proposals import as_a_fact, reasons_given
from companion.rules.errors import NonsenseError
from companion.rules.methods import FAULTY_REASONS, PROS_AND_CONS, VOTE, Finding
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.attempts import REASONS
from companion.ui.app.goings_on import verdict_lines, verdicts_for
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, link, row
from companion.ui.kit.choices import chips, option
from companion.ui.kit.fields import text_field
from companion.ui.kit.lists import panel, rows
from companion.ui.kit.theme import SIGNAL
from companion.ui.kit.tray import empty_tray
from companion.ui.kit.widgets import Part, Screen, caption, card, heading, note, text
from companion.ui.parts.changes import Changes
from companion.ui.parts.floor import Floor, countdown_chips, floor_key
from companion.ui.parts.ledger import force_line
from companion.ui.parts.methods import method_chooser, method_keys, no_umpire_keys
from companion.ui.parts.order_chooser import order_chooser
from companion.ui.parts.own_orders import own_orders, strike_out, taken_back
from companion.ui.parts.previews import preview_of
from companion.ui.parts.proposals import ruling_in, soundness, suggested_by
from companion.ui.parts.reasons import Reasons
from companion.ui.parts.rivals import rival_chip
from companion.ui.parts.secrets import (
    badge,
    folded_screen,
    given_away,
    go_unfolded,
    is_folded,
    known_to_chooser,
    trigger_field,
    trigger_in,
    unheeded,
)
from companion.ui.screens.war.orders import fighters
from companion.ui.screens.war.proposing import holding_key, proposal_count, send_to_be_judged
from companion.words.battle import reasoning_words
from companion.words.grammar import counted, headed, joined, listed
from companion.words.inks import ink
from companion.words.secrets import secret_words
from companion.words.war import order_words_in_full, summary_of, title, titles

CHANGING = "changing"


def queue(app: App) -> Screen:
    war = app.game.the_war
    waiting = [_line(app, q) for q in _own(app, war.queue)]
    not_awaited = {*war.heard_from, *war.app_plays}
    silent = listed(nation.name for nation in war.at_war if nation.id not in not_awaited)
    how = "To run a move by message, paste the players' orders. Each is then judged in two taps."
    if not app.role.judges:
        how = "Give an order from the map or from Armies. It waits here until the umpire judges it."
    if not war.umpired:
        how = "Give an order from the map or from Armies, and the dice judge it at once."
    mine = len(own_orders(app))
    keys = [
        Button("My orders", do(app.nav.go, routes.MY_ORDERS()), f"{mine} to send" if mine else ""),
        Button(
            "Paste orders",
            do(app.nav.go, routes.PASTE_ORDERS()),
            look="key" if waiting else "primary",
        ),
    ]
    listing = rows(*waiting) if waiting else empty_tray("No orders are waiting", how, False)
    return Screen(
        [
            *(_returned(app, order) for order in taken_back(app)),
            listing,
            *held_proposals(app),
            _latest(app),
            countdown_chips(app),
            note(silent and f"Nothing yet from {silent}."),
            *_judged(app),
        ],
        [grid(keys[1:] if app.role.is_live else keys, 2)],
        title="Orders",
    )


def _line(app: App, queued: QueuedOrder) -> Button:
    war, order, route = app.game.the_war, queued.order, routes.JUDGE_ORDER(queued.id)
    nation, is_secret = war.nation(order.nation), order.known_to is not None
    words = order_words_in_full(war, replace(order, words=SPOKEN)).rstrip(".")
    about = joined(
        "\n",
        reasoning_words(order.words),
        secret_words(war, order.known_to),
        headed({"Trigger": order.trigger}),
    )
    if is_secret and is_folded(app):
        words, about = f"{nation.name}: a secret proposal", ""
    opens = do(go_unfolded, app, route) if is_secret else do(app.nav.go, route)
    return Button(words, opens, about, ink=ink(nation.ink, dark=app.view.dark))


def _own(app: App, orders: Sequence[QueuedOrder]) -> list[QueuedOrder]:
    return [
        q
        for q in orders
        if app.role.judges or q.order.nation == app.role.seat or app.home.may(WithdrawOrder(q.id))
    ]


def held_proposals(app: App) -> list[Part]:
    held = [_line(app, q) for q in _own(app, app.game.the_war.held)]
    return [caption("Held until a trigger"), rows(*held)] if held else []


def _latest(app: App) -> Part:
    is_offered = app.role.judges and latest_proposal(app.game.the_war)
    return chips(link("The last verdict", do(app.nav.go, routes.VERDICT()))) if is_offered else None


def _judged(app: App) -> list[Part]:
    """The last move's too, since the umpire may end one as soon as its orders are judged."""
    parts: list[Part] = []
    for move, deeds in reversed(verdicts_for(app.role.seat, app.game.the_war).items()):
        parts += [heading(f"Judged in move {move}"), *(card(text(w)) for w in verdict_lines(deeds))]
    return parts


def _returned(app: App, order: WrittenOrder) -> Part:
    war = app.game.the_war
    keys = [
        Button(
            "Send it again", do(app.sender.send, QueueOrders(war.move, (order,))), look="suggested"
        ),
        Button("Discard it", do(strike_out, app, order)),
    ]
    return card(text(f"Taken back: {order_words_in_full(war, order)}"), grid(keys, 2), marked=True)


def judge_order(app: App, order_id: str) -> Screen:
    war, form = app.game.the_war, app.form(routes.JUDGE_ORDER(order_id))
    written, judges = waiting_order(war, order_id), app.role.judges
    known_to, known, who = known_to_chooser(app, form, written.known_to, written.nation)
    if (written.known_to, known_to) != (None, None) and is_folded(app):
        return folded_screen(app, f"An order for {war.nation(written.nation).name}")
    may_hold = judges and known_to is not None and not find(war.orders, order_id, "order").held_in
    is_changing = judges and form.get(CHANGING, False)
    meant, choices = order_chooser(war, form, written) if is_changing else (lambda: written, [])
    try:
        order, is_whole = meant(), True
    except NonsenseError:
        order, is_whole = written, False
    force = look_up(war.forces, order.force)
    picked, armies = None, list[Part]()
    if judges and is_whole and order.kind == "fight" and isinstance(force, Army):
        picked, armies = fighters(war, form, force, fighters_for(war, order), f"with {force.id}")
        late = titles(war, late_defenders(war, order)) if order.others else ""
        armies.insert(0, note(late and f"Arrived this move, and not in the order: {late}.", SIGNAL))

    method, chooser = method_chooser(app, form) if judges else ("", None)
    debate = look_up(war.debates, order_id)
    floor = Floor(app, debate, written) if debate and debate is war.floor else None
    by_dice = judges and not (war.umpired or debate)
    if by_dice:
        method, chooser = VOTE if order.kind == "other" else FAULTY_REASONS, None
    if debate and judges:
        method, chooser = debate.method, floor.chooser(form) if floor else None
    weighs = method == PROS_AND_CONS
    case = Reasons(
        war,
        form,
        order.nation,
        written.reasons,
        order.own_reasons,
        weighs=weighs,
        is_secret=known_to is not None,
    )
    changes = Changes(war, form, written.consequences)

    def consequences() -> tuple[Consequence, ...]:
        return changes.read() or (as_a_fact(order.words) if meant().kind == "other" else ())

    async def judge(finding: Finding) -> None:
        taken, more = meant(), changes.read()
        instead = None if taken == written else taken
        summary, ruling = summary_of(war, taken), ruling_in(form)
        command = JudgeOrder(
            order_id, summary, finding, ruling, picked, instead, case.read(), more, known_to
        )
        is_plain = taken.kind != "other" and not more
        await send_to_be_judged(
            app, form, command, routes.ORDERS() if is_plain else routes.VERDICT()
        )

    outcome = preview_of(
        app.game,
        app.settings.unit,
        lambda: command_for(war, meant(), picked),
        "If it succeeds",
        order.nation,
        consequences,
    )
    in_full = case or changes or order.kind == "other" or form.get("in full", False)
    more = [*case.parts(), caption("If it succeeds"), *changes.parts()]
    if floor:
        more = [*floor.speaking(), *floor.columns(), *floor.citing()]
        more += [caption("If it succeeds"), *changes.parts()] if judges else []
    elif debate:
        more = [note(f"Put aside, with {counted(len(debate.reasons), 'reason')}.")]
    elif not judges:
        more = [text(f"{'Against' if r.against else 'For'}: {r.text}") for r in written.reasons]
    elif not in_full:
        more = [chips(option(form, "in full", "Add to the case"))]
    is_marked = method == FAULTY_REASONS and not by_dice
    change = "Keep it as written" if is_changing else "Change the order"
    reasons = (
        part
        for key, reason in zip(REASONS, order.words.reasons, strict=False)
        for part in (text(f"{key}: {reason}"), soundness(form, key, "") if is_marked else None)
        if not weighs and (is_marked or not floor)
    )
    given = max(len(order.words.reasons), len(order.cards.reasons))
    said = headed({"Action": order.words.action, "Result": order.words.result})
    keys = method_keys(
        app,
        form,
        method or FAULTY_REASONS,
        lambda finding: do(judge, finding),
        pros=case.strong(against=False),
        cons=case.strong(against=True),
        suggested=suggested_by(form),
        instead=floor.keys if floor else None,
    )
    if by_dice:
        command, dice = None, reasons_given(war, order.nation, order.cards)
        with suppress(NonsenseError):  # the key then says what is wrong
            command = command_for(war, order, picked)
        keys = no_umpire_keys(app, method, command, lambda finding: do(judge, finding), dice)
    give = floor_key(app, lambda: GiveFloor(war.move, order_id, method, case.read()))
    if debate and not floor:
        keys = [row(give)]
    elif app.role.is_live and not floor and known_to == written.known_to:
        keys.insert(0, row(give))
    trigger = (
        trigger_field(form, written.trigger)
        if may_hold
        else note(headed({"Trigger": written.trigger}))
    )

    def as_it_stands() -> WrittenOrder:
        return replace(
            meant(),
            nation=written.nation,
            words=written.words,
            cards=written.cards,
            reasons=debate.reasons if debate else case.read(),
            consequences=changes.read(),
            known_to=known_to,
            trigger=trigger_in(form, known_to),
        )

    if may_hold and form.text("trigger").strip():
        keys = [holding_key(app, form, as_it_stands, order_id)]
    return Screen(
        [
            panel(force_line(war, force, None)) if force else None,
            heading(summary_of(war, order)),
            text(said),
            chips(None if debate else known, link(change, do(form.set, CHANGING, not is_changing)))
            if judges
            else badge(app, known_to),
            unheeded(known_to, said),
            who if judges and not debate else None,
            trigger,
            card(*choices) if choices else None,
            *reasons,
            note(
                f"A missing reason is faulty, and this gives {given} of 3."
                if 0 < given < 3 and (method or war.options.method) == FAULTY_REASONS
                else "",
                SIGNAL,
            ),
            *armies,
            *more,
            chooser,
            countdown_chips(app, floor.aside()) if floor and judges else None,
            rival_chip(app, form, offered=bool(in_full)) if judges and not by_dice else None,
            note(headed({"Cards": ", ".join(order.cards.parts)})),
            text_field(form, "remark", "The umpire's remark") if judges and not by_dice else None,
            chips(
                link(
                    "Withdraw the order",
                    do(
                        app.sender.send,
                        WithdrawOrder(order_id),
                        routes.ORDERS(),
                        do(strike_out, app, written),
                    ),
                )
            ),
        ],
        [
            outcome,
            given_away(app, debate.reasons if debate else case.kept, known_to),
            proposal_count(war, order.nation),
            *(keys if judges else []),
        ],
        title=f"An order for {title(war, force) if force else war.nation(order.nation).name}",
        steady=bool(floor),
        is_drafting=True,
    )
