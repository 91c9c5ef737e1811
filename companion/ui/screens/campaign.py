"""The Campaign tab: the current war or run of battles, and starting a new one."""

from companion.games.names import numbered
from companion.games.opening import open_game
from companion.games.war.scenario import own_war, scenarios
from companion.games.war.state import War
from companion.ui.actions import do
from companion.ui.app import App
from companion.ui.buttons import Button, item, row
from companion.ui.fields import text_field
from companion.ui.reminders import welcome
from companion.ui.screens.battle.linked import linked_battles
from companion.ui.screens.effects.share import rules_to_keep
from companion.ui.screens.menu.examples import example_button
from companion.ui.screens.menu.games import game_item, unused_name
from companion.ui.screens.war.overview import overview
from companion.ui.widgets import Part, Screen, card, heading, note, text


def campaign(app: App) -> Screen:
    if app.game.war:
        return overview(app)
    if app.game.kind == "battles":
        return linked_battles(app)
    listing = app.readings.get("listing", app.library.listing)
    wars = (
        [game_item(app, game) for game in listing.games if game.kind != "quick"] if listing else []
    )
    return Screen(
        [
            card(
                heading("No campaign is open", 21),
                text(
                    "A campaign keeps every army's men, place and rests from one battle to the next."
                ),
            ),
            row(example_button(app, "war")),
            heading("Your campaigns") if wars else None,
            *wars,
        ],
        [row(Button("New campaign", do(app.go, "/campaign/new"), look="main"))],
    )


def new_campaign(app: App) -> Screen:
    form = app.form()
    listing = app.readings.get("listing", app.library.listing)
    wars = {**scenarios(), "Your own campaign": own_war()}
    chosen = form.pick("war", list(wars), next(iter(wars)))
    war = wars[chosen]
    name = numbered(
        war.scenario or "Our campaign", (game.name for game in listing.games) if listing else ()
    )

    keeping, kept = rules_to_keep(app, form)

    async def start() -> None:
        await app.library.create(open_game(await unused_name(app, form), "war", war), *kept)
        form.clear()
        app.leave_for("/campaign")
        await welcome(app)

    def choice(label: str, option: War) -> Part:
        about = (
            f"{option.moves} moves: {option.picking_order}"
            if option.scenario
            else "Your nations and places, with no map"
        )
        return item(
            Button(
                label, do(form.set, "war", label), about, "chosen" if label == chosen else "plain"
            )
        )

    own = "It opens with two nations and three places. Rename them, and add your own, under Set-up."
    aims = (f"{nation.name} ({nation.side}): {nation.aims}" for nation in war.at_war if nation.aims)
    return Screen(
        [
            *(choice(label, option) for label, option in wars.items()),
            text_field(form, "name", "Name", name),
            keeping,
            text("\n".join(aims)),
            note(war.stand_ins if war.scenario else own),
        ],
        [row(Button("Start", do(start), look="main"))],
        title="A new campaign",
    )
