"""The screen that every order shares: a preview, and the umpire's verdict."""

from collections.abc import Callable

from companion.games.flow import Command
from companion.games.war.preview import Preview, preview
from companion.games.war.proposals import Propose
from companion.rules.errors import NonsenseError
from companion.rules.verdicts import Finding
from companion.ui.actions import Action, do
from companion.ui.app import App
from companion.ui.form import FieldError
from companion.ui.rolling import modifier, roll_options, verdict_buttons
from companion.ui.theme import SIGNAL
from companion.ui.widgets import Part, Screen, card, note, notes, text

WAR = "/campaign"

Draft = Callable[[], tuple[str, Command | None]]  # the proposal's summary, and its order


def preview_card(outlook: Preview) -> Part:
    if outlook.nonsense:
        return card(text(outlook.nonsense, SIGNAL))
    return card(note("Preview"), text(outlook.text), notes(outlook.objections))


def proposal_screen(app: App, title: str, nation: str, draft: Draft, *body: Part) -> Screen:
    form = app.form()

    def propose(finding: Finding) -> Propose:
        return Propose(nation, *draft(), finding)

    def verdict(finding: Finding) -> Action:
        return do(app.submit, lambda: propose(finding), WAR)

    try:
        order = draft()[1]
        outlook = preview_card(preview(app.game, order)) if order else None
    except FieldError:
        outlook = None  # said at the field, once the umpire taps
    except NonsenseError as error:
        outlook = note(str(error))
    return Screen(
        [*body, outlook],
        [
            note("The umpire finds the proposal:"),
            verdict_buttons(modifier(form), verdict),
            roll_options(app, form),
        ],
        title=title,
    )
