"""The Campaign tab for a run of linked battles."""

from companion.reports.strengths import strengths
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid
from companion.ui.kit.widgets import Screen, heading, note
from companion.ui.parts.chart import line_chart
from companion.ui.parts.exports import reports_for_the_club
from companion.ui.parts.histories import battle_cards, history_parts
from companion.ui.parts.ledger import stands_ledger


def linked_battles(app: App) -> Screen:
    game = app.game
    alone = len(game.battles) == 1
    return Screen(
        [
            heading("Linked battles", 22),
            note(
                "Any battle can be the first of a campaign: end it, then tap Next battle."
                if alone
                else ""
            ),
            *(stands_ledger(game) if game.battles else []),
            *battle_cards(game),
            heading("Strength"),
            line_chart(strengths(game), app.view.pane_width, app.view.dark),
            heading("How the rules have changed"),
            *history_parts(game, app.settings.unit),
            *reports_for_the_club(app),
        ],
        [
            grid(
                [
                    Button("To the table", do(app.nav.go, routes.BATTLE())),
                    Button("New campaign", do(app.nav.go, routes.NEW_CAMPAIGN())),
                ],
                2,
            )
        ],
    )
