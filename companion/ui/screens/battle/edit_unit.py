"""Adding, changing and sharing out units."""

from collections.abc import Callable
from dataclasses import replace

from companion.games.battle.arguments import MendLosses
from companion.games.battle.roster import Detach, RemoveUnit, SetUnit, fewest_stands
from companion.games.battle.rosters import DealOut
from companion.games.core.flow import Command
from companion.games.core.names import numbered
from companion.games.state.battle import FATES, FORMATIONS, Fate, Unit
from companion.rules.reading import read_count, read_name
from companion.rules.rulebook import MOST_STANDS, USUAL_WEAPONS
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.navigation import BACK
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, link, row
from companion.ui.kit.choices import chips, one_of
from companion.ui.kit.fields import count_field, text_field
from companion.ui.kit.widgets import Part, Screen, heading, note, text
from companion.ui.parts.previews import preview_of
from companion.ui.parts.rosters import kept_armies
from companion.words.battle import casualties
from companion.words.grammar import counted, owned


def edit_unit(app: App, unit_id: str) -> Screen:
    unit = app.game.the_battle.unit(unit_id)
    more = [
        Button(
            "Detach stands", do(app.nav.go, routes.DETACH(unit_id)) if unit.living > 1 else None
        ),
        Button("Mend losses", do(app.nav.go, routes.MEND(unit_id)) if unit.stands else None),
    ]
    remove = do(app.sender.send, RemoveUnit(app.game.the_battle.go, unit_id), routes.BATTLE())
    losses = note(
        casualties(unit)
        and f"That is before this battle's losses: {casualties(unit)}, {unit.living} left."
    )
    screen = _form(app, f"Edit {unit.name}", unit, lambda made: made, losses, grid(more, 2))
    return replace(screen, body=[*screen.body, row(Button("Remove this unit", remove))])


def mend(app: App, unit_id: str) -> Screen:
    battle, form = app.game.the_battle, app.form().editing()
    unit = battle.unit(unit_id)

    def count(fate: Fate) -> int:
        return form.read(fate, lambda typed: read_count(typed, fate.capitalize(), unit.stands, 0))

    def make() -> Command:
        return MendLosses(battle.go, unit_id, *map(count, FATES))

    fields = [
        count_field(form, fate, fate.capitalize(), unit.losses(fate), unit.stands, 0)[0]
        for fate in FATES
    ]
    return Screen(
        [text(f"Losses in this battle, of {counted(unit.stands, 'stand')}."), *fields],
        [
            preview_of(app.game, app.settings.unit, make),
            row(Button("Save", do(app.sender.submit, make), look="primary")),
        ],
        title=f"Losses of {battle.unit_name(unit_id)}",
    )


def new_unit(app: App, player_id: str) -> Screen:
    """In a war it is part of an army, so that its losses go back to the map."""
    game, form = app.game, app.form()
    armies, owner = game.armies_at_table(), form.get("owner", player_id)
    names = {army: owned(nation, name) for army, (_, nation, name) in armies.items()}
    names[""] = "No army"
    own = next((army for army, (nation, _, _) in armies.items() if nation == owner), "")
    army = form.pick(f"army of {owner}", list(names), own)
    choice = [
        heading("Its losses fall on"),
        one_of(form, f"army of {owner}", names, army, "Losses fall on"),
    ]
    return _form(
        app,
        "A new unit",
        Unit("", player_id, "", "Infantry", "Rifles", 6),
        lambda made: replace(made, army=army),
        *(choice if armies else []),
    )


def detach(app: App, unit_id: str) -> Screen:
    unit = app.game.the_battle.unit(unit_id)
    part = Unit("", unit.player, "", unit.troop, unit.weapon, max(1, unit.living // 2))
    return _form(
        app,
        f"Detach from {unit.name}",
        part,
        lambda made: Detach(made.go, unit_id, made),
        then=routes.BATTLE(),
    )


def deal_out(app: App, unit_id: str) -> Screen:
    battle, form = app.game.the_battle, app.form()
    armies = {army.name: army for army in kept_armies(app)}
    chosen = form.pick("army", list(armies), next(iter(armies), ""))

    def make() -> Command:
        return DealOut(battle.go, unit_id, armies[chosen])

    about = f"Share out {counted(battle.unit(unit_id).living, 'stand')} as in one of My armies."
    return Screen(
        [
            text(about),
            one_of(form, "army", {name: name for name in armies}, chosen),
            preview_of(app.game, app.settings.unit, make)
            if chosen
            else note("You have kept none yet."),
            chips(link("My armies", do(app.nav.go, routes.MY_ARMIES()))),
        ],
        [
            row(
                Button(
                    "Deal it out",
                    do(app.sender.submit, make, routes.BATTLE()) if chosen else None,
                    look="primary",
                )
            )
        ],
        title=f"Deal out {battle.unit_name(unit_id)}",
    )


def _form(
    app: App,
    title: str,
    old: Unit,
    order: Callable[[SetUnit], Command],
    *more: Part,
    then: str = BACK,
) -> Screen:
    battle, form = app.game.the_battle, app.form().editing() if old.id else app.form()
    owners = {p.id: p.name for p in battle.players if p.present or p.id == old.player}
    owner = form.pick("owner", list(owners), old.player)
    book = app.game.rules(battle.target_of(replace(old, player=owner))).book
    troop = form.get("troop", old.troop)
    keeps_weapon = old.id or troop == old.troop
    weapon = form.get(
        "weapon", old.weapon if keeps_weapon else USUAL_WEAPONS.get(troop, old.weapon)
    )
    label, fewest = "Stands at full strength" if old.id else "Stands", fewest_stands(old)
    name = old.name or numbered(troop, (unit.name for unit in battle.units_of(owner)))

    def make() -> Command:
        stands = form.read("stands", lambda typed: read_count(typed, label, MOST_STANDS, fewest))
        return order(
            SetUnit(battle.go, owner, form.read("name", read_name), troop, weapon, stands, old.id)
        )

    sizes = (Button(size, do(form.set, "stands", str(n)), str(n)) for size, n in FORMATIONS.items())
    return Screen(
        [
            text_field(form, "name", "Name", name),
            count_field(form, "stands", label, old.stands, MOST_STANDS, fewest)[0],
            grid(sizes, 4),
            *more,
            heading("Troop type"),
            one_of(form, "troop", {t.name: t.name for t in book.troops}, troop),
            heading("Weapon"),
            one_of(form, "weapon", {w.name: w.name for w in book.weapons}, weapon),
            heading("Player"),
            one_of(form, "owner", owners, owner, "Led by"),
        ],
        [row(Button("Save", do(app.sender.submit, make, then), look="primary"))],
        title=title,
    )
