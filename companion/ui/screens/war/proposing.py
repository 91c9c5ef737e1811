"""The screen that every order shares: a preview, and the umpire's verdict."""

from collections.abc import Callable

from companion.games.flow import Command
from companion.games.war.proposals import Propose
from companion.rules.verdicts import Finding
from companion.ui.actions import Action, do
from companion.ui.app import App
from companion.ui.rolling import modifier, roll_options, verdict_buttons
from companion.ui.screens.previews import preview_of
from companion.ui.widgets import Part, Screen, note

WAR = "/campaign"

Draft = Callable[[], tuple[str, Command | None]]  # the proposal's summary, and its order


def proposal_screen(app: App, title: str, nation: str, draft: Draft, *body: Part) -> Screen:
    form = app.form()

    def propose(finding: Finding) -> Propose:
        return Propose(nation, *draft(), finding)

    def verdict(finding: Finding) -> Action:
        return do(app.submit, lambda: propose(finding), WAR)

    outlook = preview_of(app.game, lambda: draft()[1])
    return Screen(
        [*body, outlook],
        [
            note("The umpire finds the proposal:"),
            verdict_buttons(modifier(form), verdict),
            roll_options(app, form),
        ],
        title=title,
    )
