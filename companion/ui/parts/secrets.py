"""Choosing who knows a thing, and the umpire's switch for the secrets on this phone."""

from collections.abc import Iterable

import flet as ft

from companion.games.state.argued import Reason
from companion.games.state.knowing import KnownTo
from companion.games.war.proposals import Proposed
from companion.rules.reading import read_words
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, link, row, stack
from companion.ui.kit.choices import chip, chips
from companion.ui.kit.fields import text_field
from companion.ui.kit.form import Form
from companion.ui.kit.lists import pill
from companion.ui.kit.panes import MARGIN
from companion.ui.kit.theme import SIGNAL
from companion.ui.kit.tray import empty_tray
from companion.ui.kit.widgets import Part, Screen, note
from companion.words.grammar import listed
from companion.words.secrets import secret_words, word_of_secrecy

SECRET, KNOWN_TO = "secret", "known to"
TYPED = (SECRET, KNOWN_TO, "trigger")  # words that outlast their move must stay as secret
SECRETS_BAR = 48  # about its height


def known_to_chooser(
    app: App, form: Form, now: KnownTo = None, proposer: str = "", of: str = "", about: str = ""
) -> tuple[KnownTo, Button, Part]:
    """The choice, its chip, and what goes beneath the chip. `of` and `about` tell one of many."""
    war, key, is_secret = app.game.the_war, KNOWN_TO + of, form.get(SECRET + of, now is not None)
    chosen, named = (*form.get(key, now or ()), proposer), about and f": {about}"

    if not is_secret:
        return (
            None,
            chip("Known to all", False, do(_keep_secret, app, form, of), f"Known to all{named}"),
            None,
        )
    others = (
        chip(n.name, n.id in chosen, do(form.toggle, key, n.id), f"Known to {n.name}{named}")
        for n in war.nations
        if n.id != proposer and (n.side or n.id in chosen)
    )
    known_to = tuple(sorted(nation.id for nation in war.nations if nation.id in chosen))
    who = stack(
        [note(f"{secret_words(war, known_to)}. Tap any who should know."), chips(*others)], 0
    )
    return known_to, chip("Secret", True, do(form.set, SECRET + of, False), f"Secret{named}"), who


def _keep_secret(app: App, form: Form, of: str) -> None:
    form.set(SECRET + of, True)
    if app.role.judges:
        app.folding.show(1)


def trigger_field(form: Form, now: str = "") -> Part:
    hint = "What must happen before it is rolled"
    return text_field(form, "trigger", "Hold it until (optional)", now, hint=hint)


def trigger_in(form: Form, known_to: KnownTo) -> str:
    return "" if known_to is None else form.read("trigger", read_words)


def unheeded(known_to: KnownTo, *words: str) -> Part:
    word = word_of_secrecy("\n".join(words)) if known_to is None else ""
    return note(word and f"It says “{word}”, but it will be known to all.", SIGNAL)


def given_away(app: App, reasons: Iterable[Reason], known_to: KnownTo, when: str = "") -> Part:
    """A cited fact is quoted to whoever reads the proposal. This says so, and does not quote it."""
    if not (cited := {reason.fact for reason in reasons if reason.fact}):
        return None
    war = app.home.all_known.the_war
    kept = [f.known_to for f in war.situation.facts if f.id in cited and f.known_to is not None]
    if war.debrief or not kept:
        return None
    told = ["everyone"]
    if known_to is not None:
        told = [war.nation(n).name for n in known_to if any(n not in knowers for knowers in kept)]
    warning = f"It cites a secret fact, which {listed(told)} will read{when}."
    return note(warning if told else "", SIGNAL)


def given_away_if_revealed(app: App, proposed: Proposed) -> Part:
    is_secret = proposed.known_to is not None
    return given_away(app, proposed.reasons, None, " if you reveal it") if is_secret else None


def badge(app: App, known_to: KnownTo) -> Part:
    return None if known_to is None else chips(pill(secret_words(app.game.the_war, known_to)))


def is_folded(app: App) -> bool:
    """Then this screen must show nothing that has a `known_to`."""
    war = app.game.war
    return app.role.judges and not app.home.unfolded and not (war and war.debrief)


def folded_screen(app: App, title: str) -> Screen:
    how = "See that nobody else is looking."
    show = Button("Show it", do(app.folding.show, 1), look="primary")
    return Screen([empty_tray("A secret", how, False)], [row(show)], title=title)


def stay_unfolded(app: App) -> None:
    """For the screen that this tap leads to."""
    if app.role.judges and not app.nav.has_moved_on:
        app.folding.show(2)


def go_unfolded(app: App, route: str) -> None:
    stay_unfolded(app)
    app.nav.go(route)


def secrets_bar(app: App) -> Part:
    """It is on every screen while they show, and otherwise where they would."""
    shows, is_taught = app.home.unfolded, app.settings.lesson == app.table.id
    is_at_hand = (app.nav.tab == routes.WAR() or app.nav.route == routes.LOG()) and not is_taught
    if not ((shows or is_at_hand) and app.home.has_secrets_to_fold):
        return None
    switch = (
        chip("Hide secrets", True, do(app.folding.fold))._replace(ink=SIGNAL)
        if shows
        else chip("Show secrets", False, do(app.folding.show))
    )
    is_listed = app.nav.route == routes.SECRETS()
    listing = None if is_listed else link("Reveal…", do(go_unfolded, app, routes.SECRETS()))
    return ft.Container(chips(switch, listing), margin=ft.Margin(MARGIN, 0, MARGIN, 0))
