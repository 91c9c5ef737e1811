"""The umpire's own changes to a track, a fact or a marker."""

from collections.abc import Callable
from functools import partial

from companion.games.core.flow import Command
from companion.games.state.knowing import KnownTo
from companion.games.state.situation import FARTHEST_END, LONGEST_FACT, Fact, Marker, Track
from companion.games.state.war import MOST_MOVES, War
from companion.games.war.revealing import Reveal
from companion.games.war.situation.facts import EndFact, RemoveFact, SetFact
from companion.games.war.situation.markers import RemoveMarker, SetMarker
from companion.games.war.situation.tracks import RemoveTrack, SetTrack
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_count, read_name, read_words
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.navigation import BACK
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, row
from companion.ui.kit.choices import chips, one_of
from companion.ui.kit.fields import count_field, text_field
from companion.ui.kit.form import Form
from companion.ui.kit.widgets import Part, Screen, caption, halves, note
from companion.ui.parts.secrets import folded_screen, is_folded, known_to_chooser, stay_unfolded


def _whose(war: War, form: Form, label: str, now: str) -> tuple[str, list[Part]]:
    names = {"": "Nobody", **{nation.id: nation.name for nation in war.nations}}
    chosen = form.pick("whose", list(names), now)
    return chosen, [caption(label), one_of(form, "whose", names, chosen, label)]


def _screen(
    app: App,
    title: str,
    old: Track | Fact | Marker,
    body: list[Part],
    make: Callable[[KnownTo], Command],
    others: dict[str, Command],
) -> Screen:
    if not app.role.runs_the_table:
        return Screen([note("Only the umpire changes the situation.")], title=title)
    known_to, known, who = known_to_chooser(app, app.form(), old.known_to)
    if known_to is not None and is_folded(app):
        return folded_screen(app, "Folded away")
    others = {**({} if old.known_to is None else {"Reveal": Reveal(old.id)}), **others}
    submit = app.sender.submit

    async def save() -> None:
        await submit(
            partial(make, known_to), after=None if known_to is None else do(stay_unfolded, app)
        )

    keys = (Button(label, do(app.sender.send, each, BACK)) for label, each in others.items())
    return Screen(
        [*body, chips(known), who, grid(keys, 2) if others else None],
        [row(Button("Save", do(save), look="primary"))],
        title=title,
    )


def track(app: App, track_id: str) -> Screen:
    war, form = app.game.the_war, app.form().editing()
    old = Track("", "", -3, 3, 0) if track_id == routes.NEW else war.situation.track(track_id)
    owner, owners = _whose(war, form, "Owner", old.owner)
    # A phone's number pad may have no minus.
    field = partial(text_field, form, keyboard="measure")

    def number(label: str, least: int, most: int) -> int:
        return form.read(label, lambda typed: read_count(typed, label, most, least))

    def make(known_to: KnownTo) -> Command:
        name, low = form.read("name", read_name), number("Lowest", -FARTHEST_END, FARTHEST_END - 1)
        high = number("Highest", low + 1, FARTHEST_END)
        step = number("Each move", low - high, high - low) if form.text("Each move").strip() else 0
        return SetTrack(name, low, high, number("Now at", low, high), owner, step, old.id, known_to)

    body: list[Part] = [
        text_field(form, "name", "Name", old.name, hint="Unrest, or Weeks of grain"),
        halves(field("Lowest", "Lowest", str(old.low)), field("Highest", "Highest", str(old.high))),
        halves(
            field("Now at", "Now at", str(old.value)),
            field("Each move", "Each move", str(old.each_move)),
        ),
        note("It steps by itself as each move ends: -1 makes a clock that runs down."),
        *owners,
    ]
    others: dict[str, Command] = {"Remove": RemoveTrack(old.id)} if old.id else {}
    return _screen(app, old.name or "A new track", old, body, make, others)


def fact(app: App, fact_id: str) -> Screen:
    war, form = app.game.the_war, app.form().editing()
    old = Fact("", "", war.move) if fact_id == routes.NEW else war.situation.fact(fact_id)
    winner, winners = _whose(war, form, "Won by", old.won_by)

    def make(known_to: KnownTo) -> Command:
        words = form.read("text", lambda typed: read_words(typed, LONGEST_FACT))
        move = form.read("move", lambda typed: read_count(typed, "True from move", MOST_MOVES))
        return SetFact(words, winner, move, old.id, known_to)

    body: list[Part] = [
        text_field(form, "text", "What is true", old.text, keyboard="lines"),
        *winners,
        count_field(form, "move", "True from move", old.from_move, MOST_MOVES)[0],
        note("Until its move comes, only the umpire sees it."),
    ]
    others: dict[str, Command] = {}
    if old.ended_in:
        others["True again"] = EndFact(old.id, ended=False)
    elif old.id and old.from_move <= war.move:
        others["No longer true"] = EndFact(old.id)
    others |= {"Remove": RemoveFact(old.id)} if old.id else {}
    return _screen(app, "A fact" if old.id else "A new fact", old, body, make, others)


def marker(app: App, marker_id: str) -> Screen:
    war, form = app.game.the_war, app.form().editing()
    old = Marker("", "", "") if marker_id == routes.NEW else war.situation.marker(marker_id)
    owner, owners = _whose(war, form, "Owner", old.owner)
    places = {place.id: place.name for place in sorted(war.places, key=lambda place: place.name)}
    at = form.pick("at", list(places), old.at)

    def make(known_to: KnownTo) -> Command:
        name = form.read("name", read_name)
        if not at:
            raise NonsenseError("Pick where it is.")
        return SetMarker(name, at, owner, old.id, known_to)

    body: list[Part] = [
        text_field(form, "name", "Name", old.name, hint="A leader, a depot, a rumour"),
        *owners,
        caption("At"),
        one_of(form, "at", places, at, "At"),
    ]
    others: dict[str, Command] = {"Remove": RemoveMarker(old.id)} if old.id else {}
    title = old.name or (f"A new marker at {places[at]}" if at else "A new marker")
    return _screen(app, title, old, body, make, others)


def place_a_marker(app: App, place: str) -> None:
    app.nav.go(routes.MARKER(routes.NEW))
    app.form().set("at", place)
