"""Picking cards from the pool, and the order that nations pick in."""

from companion.games.core.flow import Command
from companion.games.state.ids import moved_up
from companion.games.war.cards import (
    MOST_COPIES,
    EndPicking,
    PickCard,
    ReturnCard,
    SetCardKinds,
    SetCopies,
    allowance,
    due_to_pick,
    pool,
    unplayed,
)
from companion.games.war.moves import SetPickingOrder
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_count
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.attempts import this_move
from companion.ui.kit.actions import do, repeatable
from companion.ui.kit.buttons import Button, icon_button, row
from companion.ui.kit.cards import PlayingCard, spread
from companion.ui.kit.choices import one_of
from companion.ui.kit.fields import text_field
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.widgets import Screen, beside, card, heading, note, text
from companion.ui.parts.previews import preview_of
from companion.ui.parts.short_handed import picking_key
from companion.ui.screens.war.proposing import proposal_count
from companion.words.inks import ink


def cards(app: App) -> Screen:
    war, form = app.game.the_war, app.form(attempt=this_move(app.game))
    nations = {nation.id: nation.name for nation in war.at_war}
    if not nations:
        raise NonsenseError(
            f"No {war.options.player_word} is at war. Give one a side under Set-up."
        )
    if app.role.seat in nations:
        nations = {seat: name for seat, name in nations.items() if seat == app.role.seat}
    else:
        nations = {n: name for n, name in nations.items() if n not in war.app_plays} or nations
    picker = form.pick(
        "nation", list(nations), war.picker if war.picker in nations else next(iter(nations))
    )
    hand, left = unplayed(war, picker), pool(war)
    colour = ink(war.nation(picker).ink, dark=app.view.dark)
    held = (
        Button(
            name,
            do(app.sender.send_quietly, ReturnCard(war.move, picker, name)),
            f"{n} held",
            ink=colour,
            name=f"Put back {name}, {n} held",
        )
        for name, n in hand.items()
    )
    offered = (
        Button(
            name,
            repeatable(app.sender.send_quietly, PickCard(war.move, picker, name))
            if left[name]
            else None,
            f"{left[name]} left" + (f" · {hand[name]} held" if hand[name] else ""),
            ink=colour if hand[name] else "",
            name=f"Pick {name}, {left[name]} left" + (f", {hand[name]} held" if hand[name] else ""),
        )
        for name in war.cards
    )
    picked = f"Picked for {nations[picker]}: {len(war.hands.get(picker, ()))} of {allowance(war, picker)}"
    due = due_to_pick(war, app.role.taken) if app.role.is_live else None
    others = picking_key(app)
    done = Button(
        "Done picking",
        do(app.sender.send, EndPicking(war.move, picker), routes.WAR())
        if due and due.id == picker
        else None,
        f"The pick is with {due.name}" if due else "",
        "primary",
    )
    return Screen(
        [
            note("Optional: paper cards or talk do as well. All go back when the move ends."),
            spread(map(PlayingCard, offered), 4, 66),
            heading(f"In hand for {nations[picker]}"),
            spread(map(PlayingCard, held), 4, 66)
            if hand
            else note("Empty. Tap a card above to pick it, and here to put it back."),
        ],
        [
            text(picked),
            proposal_count(war, picker),
            one_of(form, "nation", nations, picker, "Picking for") if len(nations) > 1 else None,
            others and row(others),
            row(done) if app.role.is_live else None,
        ],
        title="Cards",
    )


def copies(app: App) -> Screen:
    war = app.game.the_war

    def step(name: str, symbol: Symbol, word: str, by: int) -> Button:
        wanted = war.cards[name] + by
        return icon_button(
            symbol,
            f"{word} {name}",
            repeatable(app.sender.send_quietly, SetCopies(name, wanted))
            if 0 <= wanted <= MOST_COPIES
            else None,
        )

    lines = (
        beside(
            card(text(f"{name}: {n}")),
            step(name, Symbol.MINUS, "Fewer", -1),
            step(name, Symbol.PLUS, "More", 1),
        )
        for name, n in war.cards.items()
    )
    about = f"{sum(war.cards.values())} cards. Only the 108 and the 8 Normal March are the author's figures."
    return Screen(
        [note(about), *lines],
        [row(Button("Edit the kinds of card", do(app.nav.go, routes.CARD_KINDS())))],
        title="The pool",
    )


def picking_order(app: App) -> Screen:
    war = app.game.the_war

    def earlier(nation: str) -> Button:
        order = moved_up(war.at_war, nation)
        return icon_button(
            Symbol.UP,
            f"Move {war.nation(nation).name} earlier",
            do(app.sender.send_quietly, SetPickingOrder(war.move, order)) if order else None,
        )

    return Screen(
        [
            beside(card(text(f"{n}. {nation.name}")), earlier(nation.id))
            for n, nation in enumerate(war.at_war, start=1)
        ],
        [
            row(
                Button(
                    "Roll for the order",
                    do(
                        app.sender.send,
                        SetPickingOrder(
                            war.move,
                        ),
                    ),
                    look="primary",
                )
            )
        ],
        title="Picking order",
    )


def card_kinds(app: App) -> Screen:
    war, form = app.game.the_war, app.form().editing()

    def kinds(typed: str) -> tuple[tuple[str, int], ...]:
        lines = (
            line.rpartition(":") if ":" in line else (line, "", "4")
            for line in typed.splitlines()
            if line.strip()
        )
        return tuple(
            (name, read_count(n, f"The copies of {name.strip()[:60]}", MOST_COPIES, 0))
            for name, _, n in lines
        )

    def make() -> Command:
        return SetCardKinds(form.read("kinds", kinds))

    field = text_field(
        form,
        "kinds",
        "Kinds of card",
        "\n".join(f"{name}: {n}" for name, n in war.cards.items()),
        keyboard="lines",
    )
    how = "One a line, with its copies, as in “Rally: 4”. Orders look for their cards by the usual names."
    return Screen(
        [note(how), field, preview_of(app.game, app.settings.unit, make)],
        [row(Button("Save", do(app.sender.submit, make), look="primary"))],
        title="Kinds of card",
    )
