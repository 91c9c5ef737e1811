"""Picking the kind of effect for a won argument or a house rule."""

from companion.games.battle.arguments import claim
from companion.rules.prompts import PROMPTS
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import Action, do
from companion.ui.kit.buttons import Button, grid, link
from companion.ui.kit.choices import chips
from companion.ui.kit.widgets import Part, Screen, heading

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
RULES = {
    "Moving and fighting": ("movement", "range", "hit", "dice", "bonus"),
    "Arguing": ("grade", "arguments"),
    "Something new": ("troop", "weapon", "words"),
}
ON_THE_TABLE = {"On the table": ("tag", "stands")}

EVENTS = {
    "Against the enemy": range(4),
    "On the ground": range(4, 9),
    "For your own side": range(9, 13),
}
# An event's form does all that its kind of effect can, so only the other kinds are offered too.
ALSO = {
    "Surrender or flight": "or stands come back",
    "Raise status": "or any tag",
    "Better rolls": "or worse",
    "Longer range": "or shorter",
    "Faster movement": "or slower",
}
OTHER_RULES = ("hit", "dice", "grade", "arguments", "troop", "weapon", "words")


def choose(app: App, argument_id: str) -> Screen:
    """A won argument starts from the author's events, and a house rule from the rules."""

    def opens(which: object) -> Action:
        return do(app.nav.go, routes.EFFECT(argument_id, which))

    body: list[Part] = []
    if argument_id == routes.HOUSE:
        for group, kinds in (RULES | ON_THE_TABLE if app.game.battle else RULES).items():
            body += [heading(group), grid((Button(KIND_LABELS[k], opens(k)) for k in kinds), 3)]
        return Screen(body, title="A house rule")
    winner = claim(app.game.the_battle, argument_id).player_name
    for group, numbers in EVENTS.items():
        events = ((n, PROMPTS[n].name) for n in numbers)
        keys = [Button(name, opens(n), ALSO.get(name, "")) for n, name in events]
        body += [heading(group), grid(keys, 2 if len(keys) == 4 else 3)]
    others = chips(*(link(KIND_LABELS[kind], opens(kind)) for kind in OTHER_RULES))
    return Screen([*body, heading("Another rule"), others], title=f"What did {winner} win?")
