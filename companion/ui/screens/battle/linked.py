"""The Campaign tab for a run of linked battles."""

from companion.games.battle.lifecycle import casualty_lines
from companion.games.history import strengths
from companion.games.state import Game
from companion.ui.actions import do
from companion.ui.app import App
from companion.ui.buttons import Button, grid
from companion.ui.chart import strength_chart
from companion.ui.screens.effects.in_force import history_parts
from companion.ui.widgets import Part, Screen, card, heading, note, text


def linked_battles(app: App) -> Screen:
    game = app.game
    alone = len(game.battles) == 1
    return Screen(
        [
            heading("Linked battles", 22),
            note(
                "Any battle can be the first of a campaign: end it, then tap Next battle." * alone
            ),
            *battle_cards(game),
            heading("Strength"),
            strength_chart(strengths(game), app.pane_width, app.dark),
            heading("How the rules have changed"),
            *history_parts(game),
        ],
        [
            grid(
                [
                    Button("To the table", do(app.go, "/battle")),
                    Button("New campaign", do(app.go, "/campaign/new")),
                ],
                2,
            )
        ],
    )


def battle_cards(game: Game) -> list[Part]:
    return [
        card(
            text(
                f"{battle.name}: {'being fought' if battle is game.battle else battle.verdict}, {battle.when}"
            ),
            note("\n".join(casualty_lines(battle))),
        )
        for battle in game.battles
    ]
