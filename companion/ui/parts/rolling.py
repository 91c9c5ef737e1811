"""The parts that every roller shares: its options, whose rules apply, and grades."""

from collections.abc import Callable

import flet as ft

from companion.games.state.battle import ArgumentToGrade
from companion.rules.amendments import EVERYONE, Rules, Target
from companion.rules.changes import InWords, Tag
from companion.rules.dice import MOST_MODIFIER
from companion.rules.odds import chance_to_roll
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.attempts import WORDS, this_go
from companion.ui.kit.actions import Action, do
from companion.ui.kit.buttons import Button, grid, link, row, stack
from companion.ui.kit.choices import chip, chips, one_of, segments
from companion.ui.kit.fields import counter
from companion.ui.kit.form import Form
from companion.ui.kit.memo import memoised
from companion.ui.kit.widgets import Part, caption, card, text
from companion.words.battle import pending_words
from companion.words.effects import needs_words
from companion.words.grammar import percent
from companion.words.reference import sections

MODIFIER = "modifier"


def battle_waits(app: App, *, for_saves: bool) -> Part:
    """A loose roll settles nothing in a battle, so say when one is waiting for the same roll."""
    pending = app.game.battle and app.game.battle.pending
    if not pending or isinstance(pending, ArgumentToGrade) == for_saves:
        return None
    there = Button("Grade it there", do(app.nav.go, routes.BATTLE()), look="key")
    waiting = pending_words(app.game.the_battle, pending)
    words = f"The battle is waiting for {waiting}. A roll here does not count in it."
    return card(text(words), row(there), marked=True)


def roll_form(app: App, name: str, attempt: str | None = None) -> Form:
    """Choices that are never rolled end with the go. Typed words wait until they are sent."""
    game = app.game
    return app.form(name, attempt).during(f"{game.turn_in_play} {this_go(game)}", but=WORDS)


def modifier(form: Form) -> int:
    return form.get(MODIFIER, 0)


def rolling_for(app: App, *, saves: bool = False) -> tuple[Target, Part]:
    """Whose rules apply. The choice is offered only when an effect tells players apart."""
    battle, form = app.game.battle, app.form("rolling for", this_go(app.game))
    numbers = (e for e in app.game.effects if not isinstance(e.change, Tag | InWords))
    aimed = {e.target.unit for e in numbers if e.target != EVERYONE and not e.is_asleep}
    if battle is None or not aimed:
        return EVERYONE, None
    units = [unit for unit in battle.units if unit.id in aimed]
    offered = [EVERYONE, *(p.target for p in battle.playing), *map(battle.target_of, units)]
    targets = {target.unit or target.player: target for target in offered}
    # The choice lasts for one activation, and then follows play again.
    chosen = targets[form.pick("who", list(targets), battle.active)]
    if saves:  # they are rolled for those who were hit
        form = app.form("saving for", f"{form.attempt} {app.game.volley.id} {chosen.player}")
        enemies = battle.enemies_of(chosen.player) if chosen.player else ()
        chosen = targets[form.pick("who", list(targets), enemies[0].id if enemies else "")]
    labels = {key: target.name if key else "Anyone" for key, target in targets.items()}
    asks, group = ("Who was hit?", "Saves for") if saves else ("Whose rules?", "Rules for")
    return chosen, stack(
        [caption(asks), one_of(form, "who", labels, chosen.unit or chosen.player, group)], 2
    )


def roll_options(app: App, form: Form, *more: Button | None) -> ft.Control:
    return _roll_options(form, modifier(form), real_dice_chip(app), *more)


def real_dice_chip(app: App) -> Button:
    real = app.settings.real_dice
    return chip("Real dice", real, do(app.set, real_dice=not real))


@memoised
def _roll_options(form: Form, _modifier: int, *options: Button | None) -> ft.Control:
    return chips(
        counter(form, MODIFIER, "Modifier", 0, -MOST_MODIFIER, MOST_MODIFIER, signed=True), *options
    )


def _odds(needs: int) -> str:
    return f"{needs_words(needs)} · {percent(chance_to_roll(needs))}"


def grade_keys(
    rules: Rules, roll: str, plus: int, action: Callable[[str], Action | None], suggested: str = ""
) -> ft.Control:
    def key(grade: str) -> Button:
        odds = _odds(rules.grade_needs(grade, roll, plus))
        if grade == suggested:
            return Button(
                grade, action(grade), odds, "suggested", name=f"{grade}, {odds}, suggested"
            )
        return Button(grade, action(grade), odds)

    return grid((key(grade.name) for grade in rules.book.grades), 3)


def modes(go: Callable[[str], None], here: str, paths: dict[str, str]) -> ft.Control:
    """The segments at the top of a tab."""
    return segments(chip(label, label == here, do(go, path)) for label, path in paths.items())


def rule_link(go: Callable[[str], None], topic: str) -> Button:
    path = routes.TOPIC(list(sections()).index(topic))
    return link("The rule", do(go, path), f"The rule: {topic}")
