"""What a matrix game is, and the way into the lessons."""

from companion.games.battle.lifecycle import StartBattle
from companion.games.core.names import numbered
from companion.games.core.opening import begin, open_game
from companion.scenarios.built_in import scenarios
from companion.scenarios.examples import CRISIS
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, link, row, stack
from companion.ui.kit.choices import chips
from companion.ui.kit.tray import Handful, Landed, tray
from companion.ui.kit.widgets import Screen, caption, card, note, text
from companion.words.lessons import EXAMPLE, THE_JUDGING, WHAT_IT_IS


def how_to_play(app: App) -> Screen:
    example = (stack([caption(part), text(words)], 0) for part, words in EXAMPLE.items())
    roll = Landed("Argument succeeds", "Strong, needing 3+", (Handful((4,), 3),), "won")
    lessons = [
        Button(
            "Play a first turn",
            do(_begin, app, "First turn"),
            "of a battle, in 3 minutes",
            "primary",
        ),
        Button(
            "Play a first move",
            do(_begin, app, "First move", "First Balkan War"),
            "of a war, in 2 minutes",
        ),
        Button(
            "Make a first proposal",
            do(_begin, app, "First proposal", CRISIS),
            "in a crisis, in 2 minutes",
        ),
    ]
    return Screen(
        [
            text(WHAT_IT_IS),
            card(*example),
            text(THE_JUDGING),
            tray(roll, app.view.pane_width, 0, app.view.facts.text_scale),
            chips(link("All the rules", do(app.nav.go, routes.RULEBOOK()))),
        ],
        [
            note("Each lesson is a real game of its own, which you can leave at any point."),
            row(lessons[0]),
            grid(lessons[1:], 2),
        ],
        title="How to play",
    )


async def _begin(app: App, title: str, scenario: str = "") -> None:
    name = numbered(title, await app.home.library.names_taken())
    if scenario:
        lesson = begin(open_game(name, "war", scenarios()[scenario]))
    else:
        lesson = begin(open_game(name, "battles"), StartBattle())
    if await app.own_games.adopt(lesson):
        await app.set(lesson=app.table.id, war_as_list=False)
        app.nav.leave_for(routes.WAR() if scenario else routes.BATTLE())
