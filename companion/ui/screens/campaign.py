"""The Campaign tab: the current war or run of battles, and starting a new one."""

from contextlib import suppress
from functools import partial

from companion.games.core.flow import Command
from companion.games.core.names import numbered
from companion.games.core.opening import begin, open_game
from companion.games.state.war import War
from companion.games.war.short_handed import HandToApp, SetUmpire, playable
from companion.rules.errors import NonsenseError
from companion.scenarios.built_in import own_war, scenarios
from companion.scenarios.reading import Scenarios, read_scenarios
from companion.scenarios.schema import MOST_CHARACTERS
from companion.store.pictures import keep_picture
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.reminders import welcome
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, link, row
from companion.ui.kit.choices import chips
from companion.ui.kit.fields import text_field
from companion.ui.kit.form import Form
from companion.ui.kit.lists import item, panel
from companion.ui.kit.tray import empty_tray
from companion.ui.kit.widgets import Part, Screen, caption, heading, note
from companion.ui.parts.kept_rules import rules_to_keep
from companion.ui.parts.pasting import pick_text
from companion.ui.screens.battle.linked import linked_battles
from companion.ui.screens.menu.examples import example_button
from companion.ui.screens.menu.games import game_item, unused_name
from companion.ui.screens.war.overview import overview
from companion.words.grammar import joined
from companion.words.inks import ink
from companion.words.refusals import explained
from companion.words.war import picking_words

OWN = "Your own campaign"


def campaign(app: App) -> Screen:
    if app.game.war:
        return overview(app)
    if app.game.kind == "battles":
        return linked_battles(app)
    listing = app.loads.get("listing", app.home.library.listing)
    wars = (
        [game_item(app, game) for game in listing.games if game.kind != "quick"] if listing else []
    )
    return Screen(
        [
            empty_tray(
                "No campaign is open",
                "A campaign keeps every army's men, place and rests from one battle to the next.",
                False,
            ),
            row(example_button(app, "war")),
            heading("Your campaigns") if wars else None,
            panel(*wars),
        ],
        [row(Button("New campaign", do(app.nav.go, routes.NEW_CAMPAIGN()), look="primary"))],
    )


def new_campaign(app: App) -> Screen:
    form = app.form()
    listing = app.loads.get("listing", app.home.library.listing)
    opened = form.get("file", Scenarios([]))
    wars = {f"{war.scenario} (from the file)": war for war in opened.wars}
    wars |= {**scenarios(), OWN: own_war()}
    chosen = form.pick("war", list(wars), next(iter(wars)))
    war = wars[chosen]
    name = numbered(
        war.scenario or "Our campaign", (game.name for game in listing.games) if listing else ()
    )

    keeping, kept = rules_to_keep(app, form)

    async def start(*short_handed: Command) -> None:
        if war.picture and opened.picture:
            await keep_picture(app.home.library.shelf, opened.picture)
        opening = own_war(form.read("players", _players)) if chosen == OWN else war
        await app.own_games.adopt(
            begin(open_game(await unused_name(app, form), "war", opening), *kept, *short_handed)
        )
        form.clear()
        app.nav.leave_for(routes.WAR())
        await welcome(app)

    def choice(label: str, option: War) -> Part:
        about = (
            joined(": ", f"{option.moves} moves" if option.moves else "", picking_words(option))
            if option.scenario
            else "Any matrix game, with or without a map"
        )
        return item(
            Button(label, do(form.set, "war", label), about, "row on" if label == chosen else "row")
        )

    nations = playable(war) if playable(war)[1:] else ()
    is_alone = bool(nations) and form.get("alone", False)
    alone = Button("Play alone", do(form.set, "alone", not is_alone), "against the app")
    sides = (
        Button(
            f"Play as {own.name}",
            do(start, HandToApp(tuple(n.id for n in nations if n != own)), SetUmpire(False)),
            ink=ink(own.ink, dark=app.view.dark),
        )
        for own in nations
    )
    keys = [*([alone] if nations else []), Button("Start", do(start), look="primary")]
    pick = do(pick_text, app, partial(_open_scenario, form), "scenario", MOST_CHARACTERS)
    return Screen(
        [
            panel(*(choice(label, option) for label, option in wars.items())),
            *(_who_plays(form) if chosen == OWN else []),
            chips(link("Open a scenario file", pick)),
            text_field(form, "name", "Name", name),
            keeping,
            note(war.stand_ins),
        ],
        [
            *(
                [caption("The app plays the rest, and the dice judge"), grid(sides, 3)]
                if is_alone
                else []
            ),
            row(*keys),
        ],
        title="A new campaign",
    )


def _players(typed: str) -> list[str]:
    if not typed.strip():
        return []
    from companion.reading.players import read_players

    return read_players(typed)


def _who_plays(form: Form) -> list[Part]:
    field = text_field(form, "players", "Who plays", hint="One name to a line", keyboard="lines")
    about = "Names are enough to start. Leave this empty if you have a map or armies to paste."
    with suppress(NonsenseError):  # Start says what is wrong
        if names := _players(form.text("players")):
            about = f"{len(names)} will play: {' · '.join(names)}. A map, armies and cards can come later."
    return [field, note(about)]


def _open_scenario(form: Form, words: str) -> None:
    try:
        opened = read_scenarios(words)
    except NonsenseError as fault:
        raise NonsenseError(f"That scenario cannot be opened. {explained(fault)}") from None
    form.forget("war", "name")
    form.set("file", opened)
