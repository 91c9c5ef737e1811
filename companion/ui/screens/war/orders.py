"""Orders that need a proposal: marching, landing, resting, fighting, levying, and the rest."""

from functools import partial

from companion.games.core.flow import Command
from companion.games.state.forces import Army
from companion.games.state.ids import look_up
from companion.games.state.war import War
from companion.games.war.clashes import KINDS, GiveBattle, usual_fighters
from companion.games.war.marching import (
    FORCED,
    NORMAL,
    Land,
    March,
    distances,
    hindrances,
    landing_places,
    reach,
)
from companion.games.war.strength import LoseMen, Recruit, Rest
from companion.rules.armies import MOST_MEN
from companion.rules.reading import read_men
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.choices import one_of
from companion.ui.kit.fields import text_field
from companion.ui.kit.form import Form
from companion.ui.kit.lists import band, item, panel
from companion.ui.kit.theme import SIGNAL
from companion.ui.kit.widgets import Part, Screen, note, notes, text
from companion.ui.parts.destinations import destination
from companion.ui.parts.proposals import order_form
from companion.ui.screens.war.forces import force_button
from companion.ui.screens.war.proposing import proposal_screen
from companion.words.inks import ink
from companion.words.refusals import refusal_words
from companion.words.war import status, title, titles


def march(app: App, force_id: str) -> Screen:
    war, form = app.game.the_war, order_form(app)
    force = war.force(force_id)
    by_land = isinstance(force, Army)
    to, chosen, parts = destination(war, form, force, reach(war, force))
    far = by_land and distances(war, force.place).get(to, 0) > 1
    key = f"pace to {to}"
    pace = form.get(key, FORCED if far else NORMAL)
    return proposal_screen(
        app,
        f"{'March' if by_land else 'Sail'} {title(war, force)}",
        force.nation,
        lambda: March(force_id, chosen(), pace),
        notes([] if to else map(refusal_words, hindrances(war, force))),
        *parts,
        one_of(form, key, {NORMAL: NORMAL, FORCED: FORCED}, pace) if to and by_land else None,
    )


def land(app: App, army_id: str) -> Screen:
    war = app.game.the_war
    army = war.army(army_id)
    coasts = landing_places(war, army)
    offered = coasts or [place.id for place in war.places if place.seas and place.id != army.place]
    _, chosen, parts = destination(war, order_form(app), army, dict.fromkeys(offered, ""))
    return proposal_screen(
        app,
        f"Land {title(war, army)}",
        army.nation,
        lambda: Land(army_id, chosen()),
        note("" if coasts else "No friendly navy lies off this army's coast."),
        *parts,
    )


def rest(app: App, army_id: str) -> Screen:
    war = app.game.the_war
    army = war.army(army_id)
    return proposal_screen(
        app,
        f"Rest {title(war, army)}",
        army.nation,
        lambda: Rest(army_id),
        text(status(war, army)),
        note("Two rests let a halted army march again. Rest never brings back men."),
    )


def fighters(
    war: War, form: Form, attacker: Army, usual: tuple[str, ...], key: str = "with"
) -> tuple[tuple[str, ...], list[Part]]:
    """The other armies in a battle, and the list to choose them from."""
    contested = war.is_contested(attacker.place)
    others = [
        army
        for army in war.armies
        if army != attacker and (army.place == attacker.place or army.id in usual or not contested)
    ]
    picked = tuple(army for army in form.get(key, usual) if look_up(others, army))
    left_out = titles(
        war, (a.id for a in others if a.place == attacker.place and a.id not in picked)
    )
    choices = (
        force_button(war, a, do(form.toggle, key, a.id), picked=a.id in picked, titled=True)
        for a in others
    )
    return picked, [
        note("Who else fights, on either side?" if contested else "No enemy is in this province."),
        panel(*map(item, choices)),
        note(
            left_out and f"In {war.place(attacker.place).name}, but left out: {left_out}.", SIGNAL
        ),
    ]


def fight(app: App, army_id: str) -> Screen:
    war, form = app.game.the_war, order_form(app)
    army, kind = war.army(army_id), form.get("kind", KINDS[0])
    picked, parts = fighters(war, form, army, usual_fighters(war, army))
    return proposal_screen(
        app,
        f"An attack by {title(war, army)}",
        army.nation,
        lambda: GiveBattle(kind, (army_id, *picked)),
        one_of(form, "kind", {name: name for name in KINDS}, kind),
        *parts,
    )


def levy(app: App, army_id: str) -> Screen:
    war, form = app.game.the_war, order_form(app)
    army, deserts = war.army(army_id), form.get("deserts", False)

    def draft() -> Command:
        men = form.read("men", partial(read_men, most=army.men if deserts else MOST_MEN - army.men))
        return LoseMen(army_id, men, deserted=True) if deserts else Recruit(army_id, men)

    proposers = {nation.id: nation.name for nation in war.at_war}
    nation = form.pick("by", list(proposers), army.nation) if deserts else army.nation
    return proposal_screen(
        app,
        title(war, army),
        nation,
        draft,
        one_of(form, "deserts", {False: "Men join", True: "Men desert"}, deserts),
        text_field(form, "men", "How many men", hint="5,000 or 5k", keyboard="measure"),
        one_of(form, "by", proposers, nation, "Proposed by") if deserts else None,
    )


def other(app: App, proposer: str) -> Screen:
    """A proposal for anything, by a nation or about one of its forces."""
    war = app.game.the_war
    force = look_up(war.forces, proposer)
    nation = war.nation(force.nation if force else proposer)
    about = (
        title(war, force) if force else "One already this move" if nation.id in war.acted else ""
    )
    return proposal_screen(
        app,
        "A proposal",
        nation.id,
        None,
        panel(band(nation.name, about, ink(nation.ink, dark=app.view.dark))),
        force=force.id if force else "",
    )
