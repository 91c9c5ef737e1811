"""Every secret that has yet to come out, each one tap from being revealed."""

from functools import partial

from companion.games.state.situation import Fact, Marker, Track
from companion.games.state.war import War
from companion.games.war.proposals import Proposed
from companion.games.war.revealing import Reveal, Secret, secrets_in
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import link, stack
from companion.ui.kit.tray import empty_tray
from companion.ui.kit.widgets import Part, Screen, beside, card, note, text
from companion.ui.parts.secrets import badge, folded_screen, given_away_if_revealed, is_folded
from companion.ui.screens.war.queue import held_proposals
from companion.ui.screens.war.situation import paged


def secrets(app: App) -> Screen:
    war = app.game.the_war
    if is_folded(app):
        return folded_screen(app, "Secrets")
    kept, held = secrets_in(war), held_proposals(app)
    if not (kept or held):
        how = "Tap Known to all on a proposal, a fact, a track or a marker to make it one."
        return Screen([empty_tray("No secrets", how, False)], title="Secrets")
    lines = paged(app.form(), "secrets", kept, partial(_line, app, war), lambda *all: stack(all))
    return Screen([*lines, *held], title="Secrets")


def _line(app: App, war: War, secret: Secret) -> Part:
    what, words = _described(war, secret)
    reveal = link(
        "Reveal",
        do(app.sender.send, Reveal(secret.id)),
        f"Reveal {what[0].lower()}{what[1:]}: {words}",
    )
    cites = given_away_if_revealed(app, secret) if isinstance(secret, Proposed) else None
    said = stack([note(what), text(words), cites], 0)
    return card(beside(said, reveal), badge(app, secret.known_to))


def _described(war: War, secret: Secret) -> tuple[str, str]:
    match secret:
        case Fact():
            return "A fact", secret.text
        case Track():
            return "A track", secret.name
        case Marker():
            return f"A marker at {war.place(secret.at).name}", secret.name
    came_of_it = "succeeded" if secret.assessment.succeeds else "failed"
    who = "".join(f" by {nation.name}" for nation in war.nations if nation.id == secret.nation)
    return f"A proposal{who} that {came_of_it}", secret.words.action or secret.summary
