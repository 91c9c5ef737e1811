"""The faces rolled so far, against what fair dice would give."""

import flet as ft

from companion.rules.dice import FACES
from companion.rules.reading import figure
from companion.ui.app.app import App
from companion.ui.kit.buttons import glyph, stack
from companion.ui.kit.memo import memoised
from companion.ui.kit.symbols import die
from companion.ui.kit.theme import INK, SIGNAL
from companion.ui.kit.widgets import Screen, card, heading, note, text
from companion.words.fairness import fairness_words
from companion.words.grammar import counted


def fairness(app: App) -> Screen:
    tally = {name: counts for name, counts in app.game.tally.items() if any(counts)}
    if not tally:
        return Screen(
            [text("Roll some dice in this game, and their faces are counted here.")],
            title="Are the dice fair?",
        )
    every = tuple(map(sum, zip(*tally.values(), strict=True)))
    players = {name: counts for name, counts in tally.items() if name}
    width = app.view.pane_width - 70 - 44 * app.view.facts.text_scale
    return Screen(
        [
            note("This game's dice, less real ones. The line marks the expected number."),
            _faces("In all", every, width),
            *(_faces(name, counts, width) for name, counts in players.items()),
        ],
        title="Are the dice fair?",
    )


@memoised
def _faces(name: str, counts: tuple[int, ...], width: float) -> ft.Control:
    total = sum(counts)
    per_die = width / max(counts)

    def bar(face: int, count: int) -> ft.Control:
        drawn = ft.Stack(
            [
                ft.Container(width=count * per_die, height=12, top=5, bgcolor=SIGNAL),
                ft.Container(width=2, height=22, left=total / 6 * per_die - 1, bgcolor=INK),
            ],
            width=width,
            height=22,
        )
        return ft.Row(
            [
                glyph(die(face)),
                drawn,
                ft.Text(str(count), size=13, semantics_label=f"Face {face}: {count}"),
            ],
            spacing=8,
        )

    about = note(f"{counted(total, 'die', 'dice')}, so expect {figure(total / 6)} of each face.")
    return card(
        heading(name), text(fairness_words(counts)), stack(map(bar, FACES, counts), 0), about
    )
