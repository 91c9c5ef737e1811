"""The proposal that has the floor, and then what came of it."""

from dataclasses import replace

from companion.games.state.floor import Debate
from companion.games.war.follow_ups import latest_proposal
from companion.games.war.orders import waiting_order
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, row
from companion.ui.kit.lists import band, panel
from companion.ui.kit.theme import SIGNAL
from companion.ui.kit.tray import empty_tray
from companion.ui.kit.widgets import Screen, card, heading, note, text
from companion.ui.parts.floor import TYPING, Floor, unsent
from companion.ui.screens.war.queue import judge_order
from companion.ui.screens.war.verdict import verdict
from companion.words.floor import case_on_the_floor, standing_words
from companion.words.inks import ink


def floor(app: App) -> Screen:
    war = app.game.the_war
    if debate := war.floor:
        return judge_order(app, debate.id) if app.role.judges else _debate(app, debate)
    back = row(Button("Carry on", do(app.nav.leave_for, routes.WAR())))
    how = "When the umpire opens a proposal to debate, it is here."
    screen = Screen([empty_tray("Nothing has the floor", how, False)], [back], "The floor")
    if latest_proposal(war) and not war.debates:
        screen = verdict(app)
    words = unsent(app).text(TYPING).strip()
    cut_short = note(words and f"Not sent, and kept for the next debate: {words}", SIGNAL)
    return replace(screen, body=[cut_short, *screen.body], dock=screen.dock or [back])


def _debate(app: App, debate: Debate) -> Screen:
    war = app.game.the_war
    order = waiting_order(war, debate.id)
    nation, it = war.nation(order.nation), Floor(app, debate, order)
    secret = "" if debate.known_to is None else "Secret"
    return Screen(
        [
            panel(
                band(nation.name, secret, ink(nation.ink, dark=app.view.dark)),
                card(text(case_on_the_floor(war, order))),
            ),
            *it.speaking(),
            *it.columns(),
            *it.citing(),
        ],
        [
            heading(standing_words(debate, app.game.rules())),
            it.voters(),
            *it.ballot(),
        ],
        title="The floor",
        pins_dock=400,  # the odds and the ballot stay in view on a small phone
        news=debate.id,
        steady=True,
    )
