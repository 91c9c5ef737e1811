"""The parts that every roller shares: the result, the modifier, grades and verdicts."""

from collections.abc import Callable
from itertools import groupby

import flet as ft

from companion.games.state.battle import HitsToSave
from companion.games.state.results import Result
from companion.rules.amendments import EVERYONE, Rules, Target
from companion.rules.changes import InWords, Tag
from companion.rules.dice import MOST_MODIFIER
from companion.rules.odds import chance_to_roll
from companion.rules.verdicts import Finding, Verdict
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.attempts import this_go
from companion.ui.kit.actions import Action, do
from companion.ui.kit.buttons import Button, grid, options, row, stack, switch
from companion.ui.kit.fields import counter
from companion.ui.kit.form import Form
from companion.ui.kit.memo import memoised
from companion.ui.kit.symbols import die, hit
from companion.ui.kit.theme import FADED, INK, SIGNAL, SLAB, SYMBOLS, Look
from companion.ui.kit.widgets import Part, card, halves, heading, note, text
from companion.words.battle import pending_words
from companion.words.effects import needs_words
from companion.words.grammar import percent
from companion.words.results import DiceRow, RollWords, roll_words

MODIFIER = "modifier"
_HIT, _MISS = ft.TextStyle(color=SIGNAL), ft.TextStyle(color=FADED)


def result_card(
    app: App, result: Result | None, title: str = "", hint: str = "", size: int = 27
) -> Part:
    if result is None:
        return card(heading(title, 21), note(hint)) if title else None
    unsaved = bool(app.table.unsaved) and result.number > app.table.journal.game.shown
    words = roll_words(result.roll, result.before, app.settings.unit)
    return _result(words, result.number, unsaved, size, app.view.facts.text_scale)


@memoised
def _result(
    result: RollWords, number: int, unsaved: bool, size: int, text_scale: float
) -> ft.Control:
    marks = [
        result.detail,
        "Real dice" if result.real else "",
        "Not saved" if unsaved else "",
        f"No. {number}",
    ]
    several = len(result.rows) > 1
    spoken = ". ".join([result.headline, *(r.label for r in result.rows if several)])
    headline = ft.Text(
        result.headline,
        size=(17 if several else size) / text_scale**0.5,
        font_family=SLAB,
        semantics_label=spoken,
    )
    parts: list[ft.Control] = [
        # A new key makes a screen reader say a result even when it repeats the last.
        ft.Semantics(content=headline, live_region=True, container=True, key=number),
        *(_dice_row(dice, size, text_scale) for dice in result.rows if dice.faces or dice.label),
        ft.Text(" · ".join(filter(None, marks)), size=13, color=FADED),
    ]
    if result.notes:
        parts.append(ft.Text("\n".join(result.notes), size=13, color=SIGNAL))
    return card(*parts)


def _dice_row(dice: DiceRow, size: int, text_scale: float) -> ft.Control:
    """One run of text however many dice there are, which is what keeps a big volley quick."""
    count, needs = len(dice.faces), dice.needs
    side = (
        28
        if dice.label
        else size * 2.4
        if count <= 4
        else 32
        if count <= 20
        else 25
        if count <= 60
        else 19
    )
    spoken = "Rolled " + ", ".join(map(str, dice.faces))
    faces = dice.faces if needs is None else sorted(dice.faces, reverse=True)
    spans = [
        ft.TextSpan(
            "".join(f"{(hit if won else die)(face)} " for face in run),
            _HIT if won else _MISS if needs else None,
        )
        for won, run in groupby(faces, lambda face: needs is not None and face >= needs)
    ]
    drawn = ft.Text(
        spans=spans, font_family=SYMBOLS, size=side / text_scale, color=INK, style=_TIGHT
    )
    tray = ft.Semantics(content=drawn, label=spoken, exclude_semantics=True)
    if not dice.label:
        return tray
    return ft.Row([ft.Text(dice.label, size=18, font_family=SLAB, expand=True), tray])


_TIGHT = ft.TextStyle(height=1.06)


def battle_waits(app: App, *, for_saves: bool) -> Part:
    """A loose roll settles nothing in a battle, so say when one is waiting for the same roll."""
    pending = app.game.battle and app.game.battle.pending
    if not pending or isinstance(pending, HitsToSave) != for_saves:
        return None
    there = Button("Grade it there", do(app.nav.go, routes.BATTLE()), look="main")
    waiting = pending_words(app.game.the_battle, pending)
    words = f"The battle is waiting for {waiting}. A roll here does not count in it."
    return card(text(words), row(there), marked=True)


def modifier(form: Form) -> int:
    return form.get(MODIFIER, 0)


def roll_options(app: App, form: Form) -> ft.Control:
    return _roll_options(
        app,
        form,
        modifier(form),
        app.settings.real_dice,
        app.view.pane_width,
        app.view.facts.text_scale,
    )


@memoised
def _roll_options(app: App, form: Form, _modifier: int, real: bool, *_room: float) -> ft.Control:
    return halves(
        counter(form, MODIFIER, "Modifier", 0, -MOST_MODIFIER, MOST_MODIFIER, signed=True),
        row(switch("Real dice", real, do(app.set, real_dice=not real))),
        shares=(4, 3),
    )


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
        [note(asks), grid(options(form, "who", labels, chosen.unit or chosen.player, group), 4)], 2
    )


def grade_buttons(
    rules: Rules, roll: str, plus: int, action: Callable[[str], Action | None], suggested: str = ""
) -> ft.Control:
    def button(grade: str) -> Button:
        needs = rules.grade_needs(grade, roll, plus)
        odds = f"{needs_words(needs)} · {percent(chance_to_roll(needs))}"
        if grade == suggested:
            return Button(grade, action(grade), odds, "marked", name=f"{grade}, {odds}, suggested")
        return Button(grade, action(grade), odds)

    return grid((button(grade.name) for grade in rules.book.grades), 3)


def verdict_buttons(
    plus: int, action: Callable[[Finding], Action | None], suggested: Verdict | None = None
) -> ft.Control:
    def button(verdict: Verdict, share: int = 1) -> Button:
        if verdict.needs:
            needs = verdict.needs - plus
            sub = f"{needs_words(needs)} · {percent(chance_to_roll(needs))}"
        else:
            sub = "succeeds" if verdict is Verdict.VIABLE else "fails"
        look: Look = "marked" if verdict is suggested else "plain"
        return Button(verdict.value, action(Finding(verdict, plus)), sub, look, share=share)

    def doubtful(verdict: Verdict, faulty: int) -> ft.Control:
        rulings = (
            Button(
                word,
                action(Finding(verdict, allows=allows)),
                "no roll",
                name=f"{word} with no roll, {faulty} faulty",
            )
            for word, allows in (("Allow", True), ("Refuse", False))
        )
        return halves(row(button(verdict)), row(*rulings), shares=(4, 3))

    return stack(
        [
            row(button(Verdict.VIABLE)),
            doubtful(Verdict.ONE_FAULTY, 1),
            doubtful(Verdict.TWO_FAULTY, 2),
            grid([button(Verdict.ALL_FAULTY), button(Verdict.RIDICULOUS)], 2),
        ]
    )


def modes(app: App, here: str, paths: dict[str, str]) -> ft.Control:
    """The switch at the top of a tab."""
    buttons = (
        Button(label, do(app.nav.go, route), look="chosen" if label == here else "plain")
        for label, route in paths.items()
    )
    return grid(buttons, len(paths))
