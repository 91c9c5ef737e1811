"""No seat's view, and no line of its log, holds a word that it should not know."""

from dataclasses import replace

import pytest

from companion.games.state.knowing import UMPIRE_SEAT, WATCHING
from companion.games.war.secrecy import View, seen_by
from companion.store.format.entries import Entry
from companion.words.log.lines import deed_lines, tell
from companion.words.log.story import passages
from companion.words.results import roll_words
from tests.games.chaos import OPENINGS
from tests.games.planting import Planter, marks_in

GAMES = [("scenario", 1), ("scenario", 2), ("own war", 3), ("own war", 4)]
STEPS = 500


def leaks(kind, seed, view=View, line=Entry.line_for):
    """And how many secret marks were rightly read."""
    planter, views, walked, read = Planter(OPENINGS[kind], seed), {}, {}, 0
    for outcome in planter.outcomes(STEPS):
        entry = Entry.from_row(Entry.of(outcome, 1).row())
        for seat in (WATCHING, *(nation.id for nation in outcome.game.war.nations)):
            seen = views.setdefault(seat, view(seat)).of(outcome.game)
            marks = marks_in((seen, line(entry, seat)), walked.setdefault(seat, {}))
            if leaked := planter.kept_from(seat, marks):
                return (seat, leaked, outcome.events), read
            read += len(marks & planter.knowers.keys())
    for seat, kept_up in views.items():
        seen = kept_up.of(planter.game)
        assert seen == seen_by(seat, planter.game)
        assert not planter.kept_from(seat, marks_in([passages(c.deeds) for c in seen.war.story]))
    return None, read


@pytest.mark.parametrize(("kind", "seed"), GAMES)
def test_no_seat_holds_a_mark_that_it_should_not_know(kind, seed):
    leaked, read = leaks(kind, seed)
    assert leaked is None
    assert read > 30


def test_the_marks_are_found_when_the_state_is_not_filtered():
    assert leaks(*GAMES[0], view=lambda seat: View(UMPIRE_SEAT))[0]


def test_the_marks_are_found_when_the_log_is_not_filtered():
    assert leaks(*GAMES[0], line=lambda entry, seat: entry.text)[0]


@pytest.mark.parametrize(("kind", "seed"), GAMES[1:3])
def test_what_is_kept_of_an_earlier_state_has_no_secret_and_words_it_as_the_whole_did(kind, seed):
    walked, checked = {}, 0
    for outcome in Planter(OPENINGS[kind], seed).outcomes(STEPS):
        deeds = [deed for chapter in outcome.game.war.story[-2:] for deed in chapter.deeds]
        assert not marks_in([each.before for each in (*deeds, *outcome.game.results)], walked)
        for event, found in zip(outcome.events, outcome.before, strict=True):
            for deed in deeds:
                if event is deed.event or (
                    hasattr(event, "side_renamed")
                    and deed is deeds[-1]
                    and replace(event, was=getattr(deed.event, "was", None)) == deed.event
                ):
                    assert deed_lines([deed]) == [tell(event, found)]
                    checked += 1
            for result in outcome.game.results:
                if result.roll is event:
                    assert roll_words(event, result.before) == roll_words(event, found)
    assert checked > 50
