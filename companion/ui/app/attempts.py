"""Which form belongs to which roll or order, and the words that an undo gives back."""

from collections.abc import Callable
from dataclasses import astuple, replace

from companion.games.battle.arguments import ArgumentSettled
from companion.games.loose.judging import ArgumentJudged
from companion.games.state.battle import HitsToSave, Pending
from companion.games.state.game import Game
from companion.games.war.proposals import Proposed
from companion.store.format.entries import Entry
from companion.ui.app import routes
from companion.ui.kit.form import Form
from companion.words.war import ALOUD, OF_CARDS

REASONS = ("Reason 1", "Reason 2", "Reason 3")
WORDS = ("action", "result", *REASONS, "prompt", "typing")  # of an argument, as against its marks
LOOSE_ARGUMENT = "argument"
KEPT, STRONG = "reasons", "strong reasons"  # for a proposal and against it

Naming = tuple[str, str]  # a form's name, and the attempt that it is for


def grading_of(pending: Pending) -> Naming:
    """It outlasts interruptions, but not the roll of some of its hits."""
    return f"grading {pending.id}", str(pending.hits) if isinstance(pending, HitsToSave) else ""


def this_volley(game: Game) -> str:
    return f"{game.volley.id}, {game.volley.hits} hits"


def this_go(game: Game) -> str:
    battle = game.battle
    return f"{battle.number} {battle.turn} {battle.active}" if battle else ""


def this_move(game: Game) -> str:
    return f"move {game.war.chapter_in_play}" if game.war else ""


def give_words_back(form_for: Callable[[str, str], Form], undone: Entry, game: Game) -> None:
    judged, *rest = undone.decoded()
    for event in (judged, *rest):
        if isinstance(event, Proposed) and not event.forces:
            _give_case_back(form_for(routes.PROPOSE(event.nation), this_move(game)), event)
    if not isinstance(judged, ArgumentJudged) or not judged.reasoning.parts:
        return
    naming, prompt, words = (LOOSE_ARGUMENT, ""), "", judged.reasoning
    for event in rest:
        if isinstance(event, ArgumentSettled) and (pending := game.the_battle.pending):
            naming, prompt = grading_of(pending), event.argument.prompt
    if not (form := form_for(*naming)).draft():
        form.fill(
            action=words.action, result=words.result, prompt=prompt, typing=True, weighing=True
        )
        form.fill(**dict(zip(REASONS, words.reasons, strict=False)))
        # The Judge tab has one form for every argument, so there they do not stay.
        form.lent = naming[0] == LOOSE_ARGUMENT


def _give_case_back(form: Form, proposed: Proposed) -> None:
    """Unless another is begun. Untouched, it goes again at the next step of play."""
    if form.draft():
        return
    words, reasons = proposed.words, proposed.reasons
    if words.parts:
        form.set("in words", True)
        form.fill(action=words.action, result=words.result, remark=proposed.ruling.remark)
        form.fill(**dict(zip(REASONS, words.reasons, strict=False)))
    elif proposed.summary not in (ALOUD, OF_CARDS):
        form.set("note", proposed.summary)
    if reasons:
        form.set(KEPT, tuple(astuple(replace(reason, strong=False)) for reason in reasons))
        form.set(STRONG, tuple(reason.key for reason in reasons if reason.strong))
    form.lent = True
