"""Which form belongs to which roll or order, and the words that an undo gives back."""

from companion.games.battle.arguments import ArgumentSettled
from companion.games.battle.state import Pending
from companion.games.case import Case
from companion.games.judging import ArgumentJudged
from companion.games.state import Game
from companion.store.entries import Entry
from companion.ui.form import Form

REASONS = ("Reason 1", "Reason 2", "Reason 3")
LOOSE_ARGUMENT = "argument"

Naming = tuple[str, str]  # a form's name, and the attempt that it is for


def grading_of(pending: Pending) -> Naming:
    """It outlasts interruptions, but not the roll of some of its hits."""
    return f"grading {pending.id}", str(pending.hits)


def this_volley(game: Game) -> str:
    return f"{game.volley}, {game.hits} hits"


def this_go(game: Game) -> str:
    battle = game.battle
    return f"{battle.number} {battle.turn} {battle.active}" if battle else ""


def this_move(game: Game) -> str:
    return f"move {game.war.chapter_in_play}" if game.war else ""


def undone_argument(entry: Entry, game: Game) -> tuple[Naming, Case, str] | None:
    """If an argument with words was undone: where they belong, the words, and its prompt."""
    judged, *rest = entry.decoded()
    if not isinstance(judged, ArgumentJudged) or not judged.case.parts:
        return None
    for event in rest:
        if isinstance(event, ArgumentSettled) and (pending := game.the_battle.pending):
            return grading_of(pending), judged.case, event.argument.prompt
    return (LOOSE_ARGUMENT, ""), judged.case, ""


def fill_with_case(form: Form, case: Case, prompt: str) -> None:
    form.fill(action=case.action, result=case.result, prompt=prompt, typing=True, weighing=True)
    form.fill(**dict(zip(REASONS, case.reasons, strict=False)))
