"""The Battle tab: the battle being fought, or what comes before the next."""

from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, row
from companion.ui.kit.widgets import Screen, heading
from companion.ui.screens.battle.ending import between_battles
from companion.ui.screens.battle.play import play
from companion.ui.screens.war.clash import clash_card, settle


def battle_tab(app: App) -> Screen:
    game = app.game
    if game.battle:
        return play(app)
    if not (game.war and game.war.clashes):
        return between_battles(app)
    # The war's own fights come first: the one just ended, or those that wait for the table.
    for clash in game.war.clashes:
        if game.fought and clash.battle == game.fought[-1].number:
            return settle(app, clash.id)
    waiting = (clash_card(app, game.war, clash) for clash in game.war.clashes)
    new = Button("New battle", do(app.nav.go, routes.NEW_BATTLE()))
    return Screen([heading("Waiting on the map", 21), *waiting], [row(new)])
