"""Picking the kind of effect for a won argument or a house rule."""

from companion.games.battle.arguments import claim
from companion.rules.prompts import PROMPTS
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid
from companion.ui.kit.widgets import Screen, heading

KIND_LABELS = {
    "range": "Weapon range",
    "movement": "Movement dice",
    "bonus": "Bonus or penalty",
    "hit": "Hit number",
    "dice": "Shots per stand",
    "grade": "Grade target",
    "arguments": "Arguments per turn",
    "troop": "New troop type",
    "weapon": "New weapon",
    "tag": "Tag a unit",
    "stands": "Remove or restore stands",
    "words": "A rule in words",
}


def choose(app: App, argument_id: str) -> Screen:
    battle = app.game.battle
    title = (
        "A house rule"
        if argument_id == routes.HOUSE
        else f"What has {claim(app.game.the_battle, argument_id).player_name} won?"
    )

    def button(label: str, kind: object) -> Button:
        return Button(label, do(app.nav.go, routes.EFFECT(argument_id, kind)))

    kinds = (
        button(label, kind)
        for kind, label in KIND_LABELS.items()
        if battle or kind not in ("tag", "stands")
    )
    prompts = grid((button(prompt.name, n) for n, prompt in enumerate(PROMPTS)), 3)
    return Screen(
        [grid(kinds, 3), *([heading("The suggested events"), prompts] if battle else [])],
        title=title,
    )
