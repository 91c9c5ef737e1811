"""The judge's part of the battle screen: grading saves, or an argument."""

from functools import partial

from companion.games.battle.arguments import GradeArgument, LetStand
from companion.games.battle.combat import SaveHits
from companion.games.effects.morale import BreakMorale, GradeMorale
from companion.games.state.battle import ArgumentToGrade, Battle, HitsToSave, MoraleToTest, Pending
from companion.games.state.game import Game
from companion.games.state.ids import look_up
from companion.rules.amendments import Target
from companion.rules.prompts import PROMPTS, prompt_called
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.attempts import grading_of
from companion.ui.kit.actions import Action, do
from companion.ui.kit.buttons import Button, grid, row
from companion.ui.kit.choices import chip, chips, one_of
from companion.ui.kit.fields import counted_to, counter
from companion.ui.kit.form import Form
from companion.ui.kit.panes import ROOMY, measure
from companion.ui.kit.theme import FADED, INK, SIGNAL
from companion.ui.kit.widgets import Part, caption, card, halves, heading, note, notes, text
from companion.ui.parts.rolling import grade_keys, modifier, roll_options
from companion.ui.parts.short_handed import is_absent
from companion.ui.parts.sides import unit_tags
from companion.ui.parts.wizards import (
    argument_wizard,
    expected_losses,
    save_wizard,
    typed_reasoning,
)
from companion.words.battle import argument_words, pending_words, unit_strength
from companion.words.distances import Measure
from companion.words.effects import amendment_lines
from companion.words.grammar import counted, joined, listed
from companion.words.situation import bearing_lines

PRECEDENTS = 5


def is_cramped(app: App) -> bool:
    """A low screen has room to dock the grades, and nothing beside them."""
    room = measure(app.view.width, app.view.height, app.view.facts)
    return room.height < ROOMY and not room.two_panes


def hides_result(app: App, battle: Battle) -> bool:
    """An open wizard needs the room, and takes it from a result that was seen before it opened."""
    form = app.form(*grading_of(battle.pending)) if battle.pending else Form()
    return form.get("weighing", False) and form.get("seen", 0) == _last_result(app.game)


def _last_result(game: Game) -> int:
    return game.battle_result.number if game.battle_result else 0


def grading(app: App, battle: Battle, pending: Pending) -> tuple[list[Part], list[Part]]:
    """The body and the dock."""
    by, form = battle.current(pending.by), app.form(*grading_of(pending))
    judges = _judges(app, battle, by.player)
    bench = app.form(f"judge of {pending.id}")  # for all of a volley, however it is split
    judge = bench.pick("judge", judges, judges[0] if judges else "")
    is_judge = app.home.may(
        BreakMorale(pending, False)
        if isinstance(pending, MoraleToTest)
        else SaveHits(pending, 1, "")
        if isinstance(pending, HitsToSave)
        else GradeArgument(pending, "")
    )
    if app.role.is_live:  # whoever taps is the judge
        judge, judges = listed(judges, "or"), ()
    is_argument, rules = isinstance(pending, ArgumentToGrade), app.game.rules(by)
    roll = "arguments" if is_argument else "saves"
    waiting = pending.hits if isinstance(pending, HitsToSave) else 1
    hits, plus, opened = (
        counted_to(form, "hits", waiting, 1, waiting),
        modifier(form),
        form.get("weighing", False),
    )
    beneath = listed(pending_words(battle, p) for p in reversed(battle.stack[:-1]))
    case = card(
        heading(_title(pending, by.name), 18),
        text(_drawn(battle, pending)),
        note("\n".join(_parties(app.game, pending, by, app.settings.unit)), INK),
        note(f"Judged by {judge}." + (beneath and f" Then back to {beneath}.")),
        one_of(bench, "judge", {name: name for name in judges}, judge, "Graded by")
        if len(judges) > 1
        else None,
        notes(amendment_lines(rules.bearing_on(roll))),
        notes(_from_the_campaign(app.game, battle), INK),
        None
        if opened
        else notes(
            _precedents(app.game, battle, by, app.settings.unit, PRECEDENTS if is_argument else 1),
            FADED,
        ),
        marked=True,
    )
    if not is_judge:
        return [case], []
    if isinstance(pending, MoraleToTest) and pending.failed:
        fates = (
            Button(label, do(app.sender.send, BreakMorale(pending, flees)), sub)
            for label, flees, sub in (
                ("It is shaken", False, "a tag for this battle"),
                ("It flees", True, "all its stands"),
            )
        )
        return [case], [caption("The judge chooses", SIGNAL), grid(fates, 2)]

    def grade(name: str) -> Action:
        if isinstance(pending, ArgumentToGrade):
            return do(_grade_argument, app, form, pending, name, judge)
        command = (
            SaveHits(pending, hits, name, judge, plus)
            if isinstance(pending, HitsToSave)
            else GradeMorale(pending, name, judge, plus)
        )
        return do(app.sender.send_quietly, command, after=do(form.clear))

    wizard, suggested = list[Part](), ""
    if opened and is_argument:
        wizard, suggested = argument_wizard(app.nav.go, form)
    elif opened:
        expected = (
            partial(expected_losses, rules, hits, plus)
            if isinstance(pending, HitsToSave)
            else lambda _: ""
        )
        wizard, suggested = save_wizard(app.nav.go, form, expected)
    weigh = chip(
        "Weigh it", opened, do(form.fill, weighing=not opened, seen=_last_result(app.game))
    )
    split = None
    if isinstance(pending, HitsToSave):
        some = chips(counter(form, "hits", "Hits to grade", waiting, 1, waiting))
        split = halves(some, row(Button("Unargued", grade(""))), shares=(5, 3))
    asks = caption(f"Grade {pending_words(battle, pending)}", SIGNAL)
    options, keys = roll_options(app, form, weigh), grade_keys(rules, roll, plus, grade, suggested)
    if is_cramped(app):
        return [case, options, *wizard, split], [asks, keys]
    return [case, *wizard, split], [asks, options, keys]


def _judges(app: App, battle: Battle, player: str) -> tuple[str, ...]:
    """The app grades nothing, so whoever faces only the app grades their own."""
    absent = {each.name for each in battle.playing if is_absent(app, each.id)}
    present = tuple(each.name for each in battle.playing if each.name not in absent)
    usual = battle.judges_for(player)
    return tuple(name for name in usual if name not in absent) or present or usual


def _drawn(battle: Battle, pending: Pending) -> str:
    if not (isinstance(pending, ArgumentToGrade) and (prompt := prompt_called(pending.prompt))):
        return ""
    target = pending.aimed_at and battle.current(pending.aimed_at)
    aim = f"Target: {target.name}." if target and target.player else ""
    return joined("\n", f"{prompt.name}: {prompt.action}. {prompt.result}.", aim)


def _from_the_campaign(game: Game, battle: Battle) -> list[str]:
    clashes = (c for c in (game.war.clashes if game.war else ()) if c.battle == battle.number)
    return [line for clash in clashes for line in bearing_lines(game.the_war, clash)]


def _title(pending: Pending, name: str) -> str:
    match pending:
        case HitsToSave(hits=hits):
            return f"{name}: {counted(hits, 'hit')} to save"
        case MoraleToTest(failed=failed):
            return f"{name}: morale test {'failed' if failed else 'to grade'}"
        case ArgumentToGrade():
            return f"The case for {name}"


def _parties(game: Game, pending: Pending, by: Target, measure: Measure) -> list[str]:
    """What the judge should weigh: both units, the weapon, and their tags."""
    battle = game.the_battle

    def about(target: Target, *more: str) -> str:
        unit = look_up(battle.units, target.unit)
        facts = (
            (f"{unit_strength(unit)} of {unit.troop}", *unit_tags(game, battle, unit, measure))
            if unit
            else game.rules(target).tags
        )
        return joined(" · ", *more, *facts)

    lines = [about(by)]
    if isinstance(pending, HitsToSave) and pending.attacker.player:
        attacker = battle.current(pending.attacker)
        lines.append(about(attacker, f"Hit by {attacker.name}", pending.weapon))
    for unit in () if by.unit else battle.units_of(by.player):
        if tags := [
            tag for tag in game.rules(battle.target_of(unit)).tags if tag not in game.rules(by).tags
        ]:
            lines.append(f"{unit.name}: {', '.join(tags)}")
    return list(filter(None, lines))


async def _grade_argument(
    app: App, form: Form, pending: ArgumentToGrade, grade: str, judge: str
) -> None:
    command = GradeArgument(
        pending, grade, judge, typed_reasoning(form), form.get("prompt", ""), modifier(form)
    )

    def graded() -> None:
        form.clear()
        battle = app.game.the_battle
        argument = battle.arguments[-1]
        prompt = prompt_called(argument.prompt)
        if argument.won and argument.aimed_at and prompt and app.home.may(LetStand(argument.id)):
            app.nav.go(routes.EFFECT(argument.id, PROMPTS.index(prompt)))

    await app.sender.send_quietly(command, after=do(graded))


def _precedents(game: Game, battle: Battle, by: Target, measure: Measure, most: int) -> list[str]:
    earlier = [
        argument_words(argument, measure)
        + ("" if fought is battle else f" (battle {fought.number})")
        for fought in game.battles[-PRECEDENTS:]
        for argument in fought.arguments[-PRECEDENTS:]
    ][: -most - 1 : -1]
    if by.unit and (grade := battle.unit(by.unit).last_save):
        earlier.insert(0, f"This unit's last saves: {grade}")
    return ["Graded earlier:", *earlier] if earlier else []
