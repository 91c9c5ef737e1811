"""A war's nations, places and options."""

from companion.games.core.flow import Command
from companion.games.state.forces import Nation, Place
from companion.games.war.setup import MOST_CARDS, RemoveNation, RemovePlace, SetNation, SetPlace
from companion.games.war.short_handed import HandToApp, SetUmpire, playable
from companion.rules.reading import LONGEST_NAME, read_count, read_name, read_paragraphs, read_words
from companion.scenarios.writing import holds_secrets
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.navigation import BACK
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, row
from companion.ui.kit.choices import chip, chips, one_of, segments
from companion.ui.kit.fields import count_field, text_field
from companion.ui.kit.lists import item, panel
from companion.ui.kit.widgets import Part, Screen, caption, heading, note, notes
from companion.ui.parts.exports import share_scenario
from companion.words.grammar import listed
from companion.words.inks import INKS, ink
from companion.words.war import player_word

OWN_MAP = {
    "Add a place": routes.PLACE(routes.NEW),
    "Paste places": routes.PASTE_PLACES(),
    "Edit the map": routes.EDIT_MAP(),
}


def setup(app: App) -> Screen:
    war = app.game.the_war
    nations = (
        item(
            Button(
                n.name,
                do(app.nav.go, routes.NATION(n.id)),
                f"{n.side} side" if n.side else "Neutral",
                ink=ink(n.ink, dark=app.view.dark),
            )
        )
        for n in war.nations
    )
    places = (
        Button(p.name, do(app.nav.go, routes.PLACE(p.id)))
        for p in sorted(war.places, key=lambda p: p.name)
    )
    return Screen(
        [
            row(Button("Rename or delete this campaign", do(app.nav.go, routes.RENAME_CURRENT()))),
            grid(
                [
                    Button("Options", do(app.nav.go, routes.TERMS())),
                    *(
                        [Button("The pool of cards", do(app.nav.go, routes.POOL()))]
                        if war.cards
                        else []
                    ),
                ],
                2,
            ),
            note(
                war.stand_ins
                and f"{war.stand_ins} To change an army's size or starting place, open it and tap Correct."
            ),
            grid(
                [
                    *_sharing(app),
                    *(
                        [Button("Paste armies", do(app.nav.go, routes.PASTE_ARMIES()))]
                        if war.places
                        else []
                    ),
                ],
                2,
            ),
            *_who_plays(app),
            heading(player_word(war, many=True).capitalize()),
            panel(*nations),
            row(
                Button(f"Add {player_word(war, a=True)}", do(app.nav.go, routes.NATION(routes.NEW)))
            ),
            heading("Places"),
            grid(places, 3)
            if war.places
            else note("There is no map. Armies and markers need places to stand in."),
            None
            if war.map
            else grid((Button(label, do(app.nav.go, path)) for label, path in OWN_MAP.items()), 3),
        ],
        title="Set-up",
    )


def _who_plays(app: App) -> list[Part]:
    war, send = app.game.the_war, app.sender.send
    offered = [n for n in war.nations if n in playable(war) or n.id in war.app_plays]
    handed = (
        chip(
            n.name,
            n.id in war.app_plays,
            do(send, HandToApp((n.id,), n.id not in war.app_plays)),
            f"The app plays {n.name}",
        )
        for n in offered
    )
    judges = (
        chip(label, war.umpired == umpired, do(send, SetUmpire(umpired)))
        for label, umpired in (("An umpire judges", True), ("No umpire", False))
    )
    return [
        heading("Short-handed"),
        segments(judges),
        *([caption("The app plays"), chips(*handed)] if offered else []),
    ]


def _sharing(app: App) -> list[Button]:
    may = app.role.judges
    is_secret = may and holds_secrets(app.home.all_known.the_war)
    about = "for players, without secrets" if is_secret else "its start, as one file"
    for_players = Button("Share as a scenario", do(share_scenario, app) if may else None, about)
    whole = Button(
        "Umpire's copy", do(share_scenario, app, with_aims=True), "the scenario with its secrets"
    )
    return [for_players, whole] if is_secret else [for_players]


def nation(app: App, nation_id: str) -> Screen:
    war, form = app.game.the_war, app.form().editing(but="side")
    old = Nation("", "", "") if nation_id == routes.NEW else war.nation(nation_id)
    # A side of one that is named after its nation follows the name.
    allies = [other for other in war.at_war if other.side == old.side and other != old]
    follows = old.side == old.name and not allies
    colour = form.get("ink", old.ink) if old.id or form.has("ink") else None
    colours = (
        chip(name, n == colour, do(form.set, "ink", n), f"Colour: {name}")._replace(
            ink=ink(n, dark=app.view.dark)
        )
        for n, name in enumerate(INKS)
    )
    sides = {**{n.side: n.side for n in war.at_war}, "": "Neutral"}

    def make() -> Command:
        return SetNation(
            form.read("name", read_name),
            form.read("side", lambda side: read_words(side, LONGEST_NAME)),
            form.read("cards", lambda cards: read_count(cards, "Most cards", MOST_CARDS, 0))
            if war.cards
            else old.max_cards,
            form.read("aims", read_words),
            old.id,
            colour,
            form.read("briefing", read_paragraphs),
        )

    return Screen(
        [
            text_field(form, "name", "Name", old.name),
            text_field(
                form,
                "side",
                "Side",
                form.text("name") if follows else old.side,
                hint="Leave empty for neutral",
            ),
            one_of(form, "side", sides, form.text("side"), "Take side"),
            count_field(form, "cards", "Most cards", old.max_cards, MOST_CARDS, 0)[0]
            if war.cards
            else None,
            caption("Colour"),
            chips(*colours),
            text_field(form, "aims", "Aims", old.aims, keyboard="lines"),
            text_field(form, "briefing", "Briefing", old.briefing, keyboard="lines"),
            note(
                f"Our stand-ins, not the author's: {', '.join(old.stand_ins)}."
                if old.stand_ins
                else ""
            ),
            grid(
                [
                    *(
                        [Button("Add an army", do(app.nav.go, routes.RAISE_FORCE(old.id)))]
                        if war.places
                        else []
                    ),
                    Button("Make a proposal", do(app.nav.go, routes.PROPOSE(old.id))),
                    Button("Remove", do(app.sender.send, RemoveNation(old.id), BACK)),
                ],
                3,
            )
            if old.id
            else None,
        ],
        [row(Button("Save", do(app.sender.submit, make), look="primary"))],
        title=old.name or f"A new {player_word(war)}",
    )


def place(app: App, place_id: str) -> Screen:
    war, form = app.game.the_war, app.form().editing()
    old = Place("", "") if place_id == routes.NEW else war.place(place_id)
    is_sea = form.get("sea", old.is_sea)
    holders = {**{nation.id: nation.name for nation in war.nations}, "": "Nobody"}
    holder = form.pick("holder", list(holders), war.holders.get(old.id, ""))

    def choices(
        key: str, title: str, default: tuple[str, ...], *, seas: bool
    ) -> tuple[tuple[str, ...], list[Part]]:
        others = [p for p in war.places if p.is_sea == seas and p.id != old.id]
        picked = tuple(p for p in form.get(key, default) if any(other.id == p for other in others))
        buttons = (
            chip(p.name, p.id in picked, do(form.toggle, key, p.id), name=f"{title} {p.name}")
            for p in others
        )
        return picked, [heading(title), chips(*buttons)] if others else []

    borders, border_choice = choices("borders", "Borders", old.borders, seas=is_sea)
    coasts, coast_choice = (
        ((), []) if is_sea else choices("coasts", "Has a coast on", old.seas, seas=True)
    )

    bare = (p for p in war.places if p.is_sea == is_sea and set(p.borders) <= {old.id})
    cut_off = listed(p.name for p in bare if borders and p.id not in (old.id, *borders))

    def make() -> Command:
        return SetPlace(form.read("name", read_name), is_sea, borders, coasts, old.id, holder)

    return Screen(
        [
            text_field(form, "name", "Name", old.name),
            None if old.id else one_of(form, "sea", {False: "Land", True: "Sea"}, is_sea),
            *(
                []
                if is_sea
                else [heading("Held by"), one_of(form, "holder", holders, holder, "Held by")]
            ),
            *border_choice,
            note(
                "The app follows the borders set here, but the drawing stays as it is."
                if war.map
                else "Borders are optional. With them, the app checks how far a march goes."
            ),
            notes([f"Cut off until given a border too: {cut_off}."] if cut_off else []),
            *coast_choice,
            row(Button("Remove", do(app.sender.send, RemovePlace(old.id), BACK)))
            if old.id and not war.map
            else None,
        ],
        [row(Button("Save", do(app.sender.submit, make), look="primary"))],
        title=old.name or "A new place",
    )
