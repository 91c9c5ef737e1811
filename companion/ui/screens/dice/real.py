"""Reading the player's real dice into any roll."""

from companion.ui.app.app import App
from companion.ui.app.navigation import BACK
from companion.ui.kit.actions import Action, do, repeatable
from companion.ui.kit.buttons import Button, grid, row
from companion.ui.kit.fields import count_field
from companion.ui.kit.symbols import die
from companion.ui.kit.widgets import Screen, note, text
from companion.words.dice import purpose_words, question_words

MOST_BUTTONS = 21


def real_dice(app: App) -> Screen:
    if app.sender.asking is None:
        return Screen(
            [
                text(
                    "No roll is waiting for real dice. A reload cancels one, and nothing is counted."
                )
            ],
            [row(Button("Back to the roll", do(app.nav.leave_for, BACK), look="primary"))],
            title="Roll again",
        )
    question, attempt = app.sender.asking

    def answer(value: int) -> Action:
        # The first answer may be the tail of a double tap. Later ones may well be the same face.
        return (repeatable if attempt.answers else do)(app.sender.answer, value)

    if question.die:
        body = [
            grid(
                (Button("", answer(n), symbol=die(n), name=f"Face {n}") for n in question.answers),
                3,
            )
        ]
    else:
        counts = question.answers[:MOST_BUTTONS]
        body = [grid((Button(str(n), answer(n), name=f"{n} of them") for n in counts), 7)]
    if len(question.answers) > MOST_BUTTONS:
        field, count = count_field(
            app.form(), "count", "How many", MOST_BUTTONS, question.answers[-1], 0
        )
        body += [field, row(Button("Use that number", None if count is None else answer(count)))]
    so_far = ", ".join(map(str, attempt.answers))
    return Screen(
        [text(question_words(question)), *body, note(so_far and f"So far: {so_far}")],
        [row(Button("Cancel", do(app.nav.leave_for, BACK)))],
        title=purpose_words(question.purpose),
    )
