"""Settling a battle of the war: by entering losses, or from the table."""

from functools import partial

from companion.games.core.flow import Command
from companion.games.state.war import Clash, War
from companion.games.war.clashes import (
    SendToTable,
    SettleClash,
    find_clash,
    stands_lost,
    table_battle,
    table_losses,
)
from companion.rules.reading import read_men
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, row
from companion.ui.kit.fields import text_field
from companion.ui.kit.widgets import Part, Screen, card, note, text
from companion.ui.parts.previews import preview_of
from companion.words.battle import who_won
from companion.words.grammar import counted, listed
from companion.words.war import clash_name, title


def clash_card(app: App, war: War, clash: Clash) -> Part:
    name = clash_name(war, clash)
    settle = do(app.nav.go, routes.CLASH(clash.id))
    if not clash.battle:
        scale = f"{war.options.men_per_stand:,} men a stand"
        buttons = [
            Button(
                "To the table",
                do(app.sender.send_quietly, SendToTable(clash.id), routes.BATTLE()),
                scale,
                "suggested",
                name=f"To the table: {name}",
            ),
            Button("Enter losses", settle, name=f"Enter losses: {name}"),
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
        grid(buttons, 2),
        marked=True,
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
        await app.sender.send(make(), routes.WAR(), do(form.clear))

    fields = [
        text_field(
            form,
            army.id,
            f"Lost by {title(war, army)}, of {army.men:,}",
            f"{lost[army.id]:,}" if battle else "",
            keyboard="measure",
        )
        for army in armies
    ]
    about = "Leave a field empty for no loss."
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
            note(about),
            *fields,
            preview_of(app.game, app.settings.unit, make),
            note("To order a retreat, open the army afterwards."),
        ],
        [row(Button("Apply losses", do(apply), look="primary"))],
        title=clash_name(war, clash),
    )
