"""One effect, prefilled: what changes, for whom, and for how long."""

from collections.abc import Callable
from dataclasses import replace

from companion.games.battle.arguments import RemoveStands, claim
from companion.games.core.flow import Command
from companion.games.effects.amending import Amend
from companion.games.effects.morale import CallMoraleTest
from companion.games.effects.prefill import first_subject, first_target
from companion.games.effects.status import SingleOut
from companion.games.state.battle import FATES, Battle, Player
from companion.rules.amendments import DURATIONS, EVERYONE, Duration, Target
from companion.rules.changes import Kind
from companion.rules.errors import NonsenseError
from companion.rules.prompts import PROMPTS, Prompt
from companion.rules.reading import read_count
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, row
from companion.ui.kit.choices import chip, chips, one_of
from companion.ui.kit.fields import count_field
from companion.ui.kit.form import Form
from companion.ui.kit.widgets import Part, Screen, heading, note
from companion.ui.parts.previews import preview_of
from companion.ui.screens.effects.changes import CHANGES, change_fields
from companion.ui.screens.effects.choose import KIND_LABELS
from companion.words.battle import argument_words

Make = Callable[[], Command]
Fields = tuple[list[Part], Make | None]  # with nothing to make until more is entered


def effect_form(app: App, argument_id: str, which: str) -> Screen:
    game, form, battle = app.game, app.form(), app.game.battle
    argument = "" if argument_id == routes.HOUSE else argument_id
    won = claim(game.the_battle, argument) if argument else None
    player = won.player if won else battle.active if battle else ""
    prompt = _prompt(which)
    usual = first_target(game, player, prompt) if battle else EVERYONE
    about = ""
    if won and won.aimed_at and won.prompt == prompt.name:  # it was drawn, and leads straight here
        about, target = (
            argument_words(won, app.settings.unit),
            game.the_battle.current(won.aimed_at),
        )
        is_gone = target.unit and not any(
            u.id == target.unit and u.living for u in game.the_battle.units
        )
        usual = usual if is_gone else target
    if prompt.kind == "morale" and not usual.unit:  # with no roster there is only the tag
        prompt = replace(prompt, kind="tag")
    if prompt.kind == "morale":
        parts, make = _morale(form, game.the_battle, usual, argument)
    elif prompt.kind == "stands":
        routed = game.the_battle.enemies_of(player) if prompt in PROMPTS else ()
        parts, make = _stands(form, game.the_battle, usual, argument, routed)
    else:
        parts, make = _amendment(app, prompt, prompt.kind, usual, argument)
    other = Button("A different effect", do(app.nav.leave_for, routes.CHOOSE_EFFECT(argument_id)))
    came_from = app.nav.before(routes.CHOOSE_EFFECT(argument_id))
    then = routes.BATTLE() if prompt.kind == "morale" else came_from  # where it is graded
    apply = do(app.sender.submit, make, then) if make else None
    return Screen(
        [note(about), *parts],
        [
            preview_of(game, app.settings.unit, make) if make else None,
            row(other, Button("Apply", apply, look="primary")),
        ],
        title=prompt.name,
    )


def _prompt(which: str) -> Prompt:
    """One of the suggested events, by number, or a bare kind of effect."""
    prompts = {str(n): prompt for n, prompt in enumerate(PROMPTS)}
    prompts["stands"] = Prompt(KIND_LABELS["stands"], "", "", "stands", "fled", "enemy unit")
    prompts["tag"] = Prompt(KIND_LABELS["tag"], "", "", "tag", "Entrenched", "own unit")
    prompts["bonus"] = Prompt(KIND_LABELS["bonus"], "", "", "bonus", "saves", "self", "this turn")
    for kind, subject in CHANGES.items():
        prompts.setdefault(
            kind, Prompt(KIND_LABELS[kind], "", "", kind, subject, "everyone", "for good")
        )
    if which not in prompts:
        raise NonsenseError("There is no such kind of effect.")
    return prompts[which]


def _amendment(app: App, prompt: Prompt, kind: Kind, usual: Target, argument: str) -> Fields:
    game, form, battle = app.game, app.form(), app.game.battle
    target, one_stand, whom = _whom(form, battle, usual) if battle else (EVERYONE, False, [])
    duration: Duration = form.get("duration", prompt.duration) if battle else "for good"
    subject = first_subject(game, target, prompt)
    parts, change = change_fields(app, form, kind, subject, game.rules(target).book)

    def make() -> Command:
        amend = Amend(change(), target, duration, argument, battle.go if battle else None)
        return SingleOut(battle.go, amend) if battle and one_stand else amend

    durations = one_of(form, "duration", {d: d.capitalize() for d in DURATIONS}, duration, "Lasts")
    return [*parts, *whom, *([heading("For how long"), durations] if battle else [])], make


def _whom(form: Form, battle: Battle, usual: Target) -> tuple[Target, bool, list[Part]]:
    """The target, and whether it is only one stand of that unit."""
    owners = {"": "Everyone", **{player.id: player.name for player in battle.playing}}
    owner = form.pick("owner", list(owners), usual.player)
    units = {
        "": "All units",
        **{unit.id: unit.name for unit in battle.units_of(owner) if unit.living},
    }
    first = next(iter(list(units)[1:]), "") if usual.unit else ""
    unit = form.pick("unit", list(units), usual.unit if usual.unit in units else first)
    living = battle.unit(unit).living if unit else 0
    key, stands = f"one stand of {unit}", {False: f"All {living} stands", True: "One stand"}
    one_stand = living > 1 and form.get(key, False)
    return (
        battle.current(Target(owner, unit)) if owner else EVERYONE,
        one_stand,
        [
            heading("For whom"),
            one_of(form, "owner", owners, owner, "For"),
            one_of(form, "unit", units, unit, "Unit") if len(units) > 1 else None,
            one_of(form, key, stands, one_stand) if living > 1 else None,
            note("That stand becomes a unit of its own." if one_stand else ""),
        ],
    )


def _morale(form: Form, battle: Battle, usual: Target, argument: str) -> Fields:
    units = {unit.id: battle.unit_name(unit.id) for unit in battle.units if unit.living}
    unit = form.pick("unit", list(units), usual.unit)
    about = note(
        "Its owner argues, the judge grades, and one die decides. If it fails, it is shaken or flees."
    )
    return [one_of(form, "unit", units, unit), about], lambda: CallMoraleTest(
        battle.go, unit, argument
    )


def _stands(
    form: Form, battle: Battle, usual: Target, argument: str, routed: tuple[Player, ...]
) -> Fields:
    """It starts on no stands, unless it is for the surrender or flight of a `routed` player's unit."""
    # One that was wiped out in an earlier battle has nothing to lose or to get back in this.
    units = {unit.id: battle.target_of(unit).name for unit in battle.units if unit.stands}
    if not units:
        raise NonsenseError(
            "No unit has stands on a roster. Take the stands off the table, and record it as a rule in words."
        )
    unit = battle.unit(form.pick("unit", list(units), usual.unit or next(iter(units))))
    ways = {(fate, False): fate.capitalize() for fate in FATES if unit.living}
    ways |= {(fate, True): f"Restore {fate}" for fate in FATES if unit.losses(fate)}
    fate, restore = form.pick(
        "way", list(ways), ("fled", False) if unit.living else next(iter(ways), ("fled", False))
    )
    most = unit.losses(fate) if restore else unit.living
    whole = battle.player(unit.player) in routed and fate != "destroyed" and not restore
    key = f"stands {unit.id} {fate if restore else ''}"
    field, count = count_field(form, key, "Stands", most if whole else 0, most, 0)

    def make() -> Command:
        stands = form.read(key, lambda typed: read_count(typed, "Stands", most))
        return RemoveStands(battle.go, unit.id, fate, stands, restore, argument)

    return [
        one_of(form, "unit", units, unit.id),
        heading("What becomes of them"),
        one_of(form, "way", ways, (fate, restore)),
        field,
        chips(chip(f"All {most}", count == most, do(form.set, key, str(most)))),
    ], None if count == 0 else make
