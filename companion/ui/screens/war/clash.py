"""Settling a battle of the war: by entering losses, or from the table."""

from contextlib import suppress
from functools import partial

from companion.games.core.flow import Command
from companion.games.refusals import ImpossibleError
from companion.games.state.war import Clash, QuickBattle, War
from companion.games.war.clashes import (
    SendToTable,
    SettleClash,
    find_clash,
    stands_lost,
    table_battle,
    table_losses,
)
from companion.games.war.establishment import (
    men_a_stand,
)
from companion.games.war.quick_battles import USUAL_GRADES, SettleQuickly, camps_of, terms_of
from companion.rules.quick_battle import QuickVolley, outlook
from companion.rules.reading import read_men
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, row
from companion.ui.kit.choices import one_of
from companion.ui.kit.fields import text_field
from companion.ui.kit.form import Form
from companion.ui.kit.theme import INK
from companion.ui.kit.tray import Handful, Landed, tray
from companion.ui.kit.widgets import Part, Screen, caption, card, heading, note, notes, text
from companion.ui.parts.previews import preview_of
from companion.ui.parts.short_handed import and_their_part
from companion.words.battle import who_won
from companion.words.grammar import counted, joined, listed
from companion.words.situation import bearing_lines
from companion.words.war import (
    camp_name,
    clash_name,
    odds_words,
    quick_verdict,
    title,
    volley_words,
)


def clash_card(app: App, war: War, clash: Clash) -> Part:
    name = clash_name(war, clash)
    settle = do(app.nav.go, routes.CLASH(clash.id))
    odds, quickly = _quickly(app, clash, USUAL_GRADES)
    if clash.rolled:
        buttons = [
            Button("See the losses", settle, look="suggested", name=f"See the losses: {name}")
        ]
    elif not clash.battle:
        scale = f"{men_a_stand(war, clash.armies):,} a stand"
        buttons = [
            Button(
                "To the table",
                do(app.sender.send_quietly, SendToTable(clash.id), routes.BATTLE()),
                scale,
                "suggested",
                name=f"To the table: {name}",
            ),
            Button("Enter losses", settle, name=f"Enter losses: {name}"),
            *quickly,
        ]
    elif table_battle(app.game, clash):
        buttons = [
            Button(
                "Bring back the losses",
                settle,
                look="suggested",
                name=f"Bring back the losses: {name}",
            )
        ]
    else:
        buttons = [
            Button(
                "Back to the table",
                do(app.nav.go, routes.BATTLE()),
                name=f"Back to the table: {name}",
            )
        ]
    return card(
        text(f"{name}: {listed(title(war, war.army(army)) for army in clash.armies)}"),
        odds,
        grid(buttons, 3),
        marked=True,
    )


def _quickly(app: App, clash: Clash, grades: tuple[str, str]) -> tuple[Part, list[Button]]:
    """The odds and the key, where the dice can settle it."""
    war = app.game.the_war
    with suppress(ImpossibleError):
        if not (clash.battle or clash.rolled):
            odds = odds_words(war, camps_of(war, clash), outlook(terms_of(app.game, clash, grades)))
            roll = do(
                app.sender.send_quietly,
                SettleQuickly(clash.id, grades),
                after=do(app.nav.go, routes.CLASH(clash.id)),
            )
            return note(odds), [
                Button(
                    "Settle it quickly", roll, name=f"Settle it quickly: {clash_name(war, clash)}"
                )
            ]
    return None, []


def _by_dice(app: App, form: Form, clash: Clash) -> list[Part]:
    war, view = app.game.the_war, app.view
    if quick := clash.rolled:
        return [
            heading(quick_verdict(war, quick)),
            *(
                tray(_landed(war, quick, volley), view.pane_width, 0, view.facts.text_scale, 60)
                for volley in quick.volleys
            ),
        ]
    names = {grade.name: grade.name for grade in app.game.rules().book.grades}
    grades = (
        form.pick("grade 0", list(names), USUAL_GRADES[0]),
        form.pick("grade 1", list(names), USUAL_GRADES[1]),
    )
    odds, keys = _quickly(app, clash, grades)
    parts: list[Part] = [heading("Or by the dice")] if keys else []
    for n, camp in enumerate(camps_of(war, clash) if keys else ()):
        saves = f"Saves for {camp_name(war, camp)}"
        parts += [caption(saves), one_of(form, f"grade {n}", names, grades[n], saves)]
    return [*parts, odds, row(*keys) if keys else None]


def _landed(war: War, quick: QuickBattle, volley: QuickVolley) -> Landed:
    headline, hits = volley_words(war, quick, volley)
    saves = (
        f"Saves rolled {' '.join(map(str, volley.saves.faces))}"
        if volley.saves and volley.saves.faces
        else ""
    )
    return Landed(
        headline, joined(". ", hits, saves), (Handful(volley.fire.faces, volley.fire.needs),), "hit"
    )


def settle(app: App, clash_id: str) -> Screen:
    war = app.game.the_war
    clash = find_clash(war, clash_id)
    form, battle = app.form(f"clash {clash_id}").editing(), table_battle(app.game, clash)
    armies = [war.army(army) for army in clash.armies]
    lost = table_losses(app.game, clash)

    def men(typed: str, most: int) -> int:
        return read_men(typed, most, least=0) if typed.strip() else 0

    def make() -> Command:
        return SettleClash(
            clash_id, {army.id: form.read(army.id, partial(men, most=army.men)) for army in armies}
        )

    async def apply() -> None:
        await app.sender.send(and_their_part(app, make()), routes.WAR(), do(form.clear))

    fields = [
        text_field(
            form,
            army.id,
            f"Lost by {title(war, army)}, of {army.men:,}",
            f"{lost[army.id]:,}" if battle or clash.rolled else "",
            keyboard="measure",
        )
        for army in armies
    ]
    dice = _by_dice(app, form, clash)
    about = "Leave a field empty for no loss."
    is_blank = not any(form.text(army.id).strip() for army in armies)
    may_apply = not is_blank and app.home.may(SettleClash(clash_id, {}))
    if battle:
        stands = (
            f"{title(war, a)} lost {counted(stands_lost(battle, a.id), 'stand')}" for a in armies
        )
        about = (
            f"It was {who_won(battle.winner)}. {listed(stands)}. "
            f"Each stand destroyed or surrendered is {battle.men_per_stand:,} men."
        )
        if others := stands_lost(battle, ""):
            about += f" Not counted: {counted(others, 'stand')} lost by units of no army."
    return Screen(
        [
            *(dice[:1] if clash.rolled else [note(about)]),
            *fields,
            notes(bearing_lines(war, clash), INK),
            preview_of(app.game, app.settings.unit, make),
            note("" if clash.rolled else "To order a retreat, open the army afterwards."),
            *(dice[1:] if clash.rolled else dice),
        ],
        [
            row(
                Button(
                    "Apply losses",
                    do(apply) if may_apply else None,
                    "once a loss is typed, or 0" if is_blank else "",
                    "primary",
                )
            )
        ],
        title=clash_name(war, clash),
    )
