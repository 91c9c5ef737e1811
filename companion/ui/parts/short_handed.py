"""The keys that set the app's nations going. The opponent loads only once one is needed."""

from dataclasses import replace
from random import Random

from companion.games.core.flow import Command
from companion.games.state.battle import Go
from companion.games.war.short_handed import yet_to_play
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button
from companion.ui.kit.form import Form
from companion.words.grammar import listed


def others_key(app: App) -> Button | None:
    """While any of the app's nations has yet to have its go."""
    war = app.game.the_war
    if not (due := yet_to_play(war)):
        return None
    action = do(_play, app, war.move) if _may_play(app) else None
    return Button("Play the others", action, listed(nation.name for nation in due), "primary")


def _may_play(app: App) -> bool:
    return app.role.runs_the_table or app.role.by_dice


def showing_form(app: App) -> Form:
    """Which of the app's proposals is on show."""
    return app.form(routes.OTHERS(), f"move {app.game.the_war.move}")


async def _play(app: App, move: int) -> None:
    from companion.opponent.commands import PlayOthers, new_seed

    war, form = app.game.the_war, showing_form(app)

    def show() -> None:
        form.set("deed", len(war.deeds))
        # The map is no form to be done with, so Back returns to it.
        app.nav.go(routes.ORDERS() if war.umpired else routes.OTHERS())

    await app.sender.send_quietly(PlayOthers(move, new_seed()), after=do(show))


def picking_key(app: App) -> Button | None:
    """While the next to pick, as far as any player's hand shows, is the app."""
    war = app.game.the_war
    picked = {*war.done_picking, *war.acted, *(n for n, hand in war.hands.items() if hand)}
    due = next((n for n in war.at_war if n.max_cards and n.id not in picked), None)
    if due not in yet_to_play(war) or not _may_play(app):
        return None
    return Button("Let the others pick", do(_pick, app, war.move), "in picking order")


async def _pick(app: App, move: int) -> None:
    from companion.opponent.commands import PickForOthers, new_seed

    await app.sender.send_quietly(PickForOthers(move, new_seed()))


def and_their_part(app: App, command: Command) -> Command:
    """The app then settles its own clashes, and retreats its beaten armies."""
    if not app.game.the_war.app_plays:
        return command
    from companion.opponent.following import ThenSettle

    return ThenSettle(command)


def is_absent(app: App, player: str) -> bool:
    """A nation is a player on the table under its own id."""
    return bool(app.game.war and player in app.game.war.app_plays)


async def draw_argument(app: App, go: Go, player: str) -> None:
    from companion.opponent.commands import new_seed
    from companion.opponent.events import drawn_argument

    argument = drawn_argument(app.game, player, Random(new_seed()))
    await app.sender.send_quietly(replace(argument, go=go))
