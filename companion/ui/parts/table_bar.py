"""The line that says whether this phone is needed at a live table, or that its game is away at one."""

import flet as ft

from companion.games.state.floor import Debate
from companion.games.state.war import War
from companion.games.war.floor.votes import yet_to_vote
from companion.games.war.orders import waiting_order
from companion.games.war.short_handed import yet_to_play
from companion.table.live.guest import Guest
from companion.table.live.rights import (
    UMPIRE_SEAT,
    WATCHING,
    awaited,
    fighting,
    picking_now,
    seat_name,
    still_ordering,
)
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import Action, do
from companion.ui.kit.buttons import Button, draw, grid, link, stack
from companion.ui.kit.choices import chips
from companion.ui.kit.memo import memoised
from companion.ui.kit.panes import MARGIN
from companion.ui.kit.theme import FADED, GAP, INK, PAPER, SIGNAL, SLAB, TINT, TOUCH
from companion.ui.kit.view import current_view
from companion.ui.kit.widgets import Part, card, note, text
from companion.ui.parts.notes import unread, unread_words
from companion.ui.parts.own_orders import taken_back
from companion.words.battle import pending_words
from companion.words.grammar import listed
from companion.words.refusals import refusal_words

COUNTDOWN = 78  # the room that the page needs to draw it


def live_as(guest: Guest) -> str:
    if guest.live.seating.closed:
        return "Closed"
    return (
        "Watching"
        if guest.seat in (None, WATCHING)
        else f"Live as {seat_name(guest.game, guest.seat or '')}"
    )


def table_bar(app: App) -> Part:
    if (guest := app.guest) is None:
        code = app.settings.at_table.get(app.table.id)
        return (
            _away(code, do(app.device, "visit_table", code), do(bring_home, app, app.table.id))
            if code
            else None
        )
    if guest.seat is None:
        return None
    if fault := app.table.disk_fault:
        return _waiting(app, f"The host cannot save: {fault}", app.role.runs_the_table)
    if (appeal := guest.live.appeal) and guest.answers(appeal):
        asks = f"{seat_name(guest.game, appeal.seat)} asked to be allowed: {refusal_words(*appeal.objections)}"
        keys = [
            Button("Allow anyway", do(guest.grant, appeal)),
            Button("Refuse it", do(guest.live.refuse, appeal)),
        ]
        return ft.Container(
            card(text(asks), grid(keys, 2), marked=True), margin=ft.Margin(MARGIN, 0, MARGIN, GAP)
        )
    if (war := app.game.war) and (debate := war.floor) and not guest.live.seating.closed:
        return _on_the_floor(app, war, debate)
    if taken_back(app) and not guest.live.seating.closed:
        return _waiting(app, "An order of yours was taken back: see Orders", True)
    if (notes := unread(app)) and not (app.game.battle and is_needed(guest)):
        return _waiting(app, f"{unread_words(app.game.the_war, notes)}: see Campaign", True)
    if war and war.debrief and war.debrief.showing is not None and not guest.live.seating.closed:
        if app.nav.route == routes.WAR():
            return _waiting(app, "The debrief is on", False)
        return _waiting(app, "The debrief is on: tap here", True, do(app.nav.go, routes.WAR()))
    return _waiting(app, *_who_is_needed(guest))


def _on_the_floor(app: App, war: War, debate: Debate) -> Part:
    due = yet_to_vote(war, app.role.taken)
    is_due = any(nation.id == app.role.seat for nation in due)
    words = f"The floor is with {war.nation(waiting_order(war, debate.id).nation).name}"
    if is_due:
        words = "You are needed to vote"
    elif due:
        words = f"Waiting for {listed(nation.name for nation in due)} to vote"
    elif app.role.judges:
        words = "You are needed to judge the debate"
    if app.nav.route == routes.FLOOR():
        return _waiting(app, words, is_due or (app.role.judges and not due))
    return _waiting(app, f"{words}: tap here", True, do(app.nav.go, routes.FLOOR()))


async def bring_home(app: App, game_id: str) -> None:
    await app.set(
        at_table={game: code for game, code in app.settings.at_table.items() if game != game_id}
    )


def _awaited(guest: Guest) -> set[str]:
    return awaited(guest.game, guest.live.taken, guest.live.done)


def _job_with_no_umpire(guest: Guest, war: War) -> str:
    live = guest.live
    if fighting(war, live.taken):
        return " to settle a battle" if war.clashes else " to retreat or stay"
    if still_ordering(war, live.taken, live.done):
        return " to give your orders" if is_needed(guest) else ""
    return " to play the others" if yet_to_play(war) else " to end the move"


def is_needed(guest: Guest) -> bool:
    return not guest.live.seating.closed and guest.seat in _awaited(guest)


def _who_is_needed(guest: Guest) -> tuple[str, bool]:
    game, battle = guest.game, guest.game.battle
    if guest.live.seating.closed:
        if guest.live.seating.lapsed:
            return "This table is closed: ask who runs the host", False
        return "This table is closed: see Menu, Live table", False
    job = f" to grade {pending_words(battle, battle.pending)}" if battle and battle.pending else ""
    if picking_now(game, guest.live.taken):
        job = " to pick cards"
    elif game.war and not (battle or game.war.umpired or game.war.over):
        job = _job_with_no_umpire(guest, game.war)
    if is_needed(guest):
        if battle and not job:
            job = " to play" if battle.turn and guest.seat in (battle.active, UMPIRE_SEAT) else ""
            if battle.turn and guest.role.by_dice and battle.active not in guest.live.taken:
                job = f" to play for {seat_name(game, battle.active)}"
        elif game.war and not job:
            job = " as umpire" if guest.seat == UMPIRE_SEAT else " to send your orders"
        return f"You are needed{job}", True
    names = sorted(seat_name(game, seat) for seat in _awaited(guest) if seat in guest.live.taken)
    return (
        f"Waiting for {listed(names, 'or' if job else 'and')}{job}"
        if names
        else "The table is open",
        False,
    )


def _waiting(app: App, words: str, needed: bool, leads_to: Action | None = None) -> ft.Control:
    war = app.game.war
    return _bar(words, needed, leads_to, bar_height(app), bool(war and war.countdown))


def bar_height(app: App) -> float:
    """In a war it may lead to the floor, and so is as high as any key."""
    return TOUCH if app.game.war else 28 + GAP


@memoised
def _bar(words: str, needed: bool, leads_to: Action | None, high: float, timed: bool) -> ft.Control:
    """Always one line high, so that no key moves when it changes."""
    line = ft.Text(
        words,
        size=13.5,
        font_family=SLAB if needed else None,
        color=PAPER if needed else FADED,
        max_lines=1,
        text_align=ft.TextAlign.CENTER,
        overflow=ft.TextOverflow.ELLIPSIS,
    )
    said = ft.Semantics(content=line, live_region=needed, container=True)
    high = (high - GAP) * current_view().facts.text_scale + GAP
    pill = ft.Container(
        line if leads_to else said,
        bgcolor=SIGNAL if needed else TINT,
        border_radius=14,
        height=high - GAP,
        alignment=ft.Alignment.CENTER,
        margin=ft.Margin(0, 0, 0, GAP),
    )
    return ft.Container(
        draw(Button(words, leads_to, look="row"), pill) if leads_to else pill,
        height=high,
        margin=ft.Margin(MARGIN, 0, MARGIN + COUNTDOWN * timed, 0),
    )


@memoised
def _away(code: str, visit: Action, stay: Action) -> ft.Control:
    words = note(
        f"This game is at live table {code}. What you play on this copy does not reach it.", INK
    )
    links = chips(link("Go to the table", visit), link("Carry on here", stay))
    return ft.Container(
        stack([words, links], 0),
        bgcolor=TINT,
        border_radius=12,
        padding=ft.Padding(12, 8, 8, 0),
        margin=ft.Margin(MARGIN, 0, MARGIN, GAP),
    )
