"""Private notes between the umpire and a seat."""

from contextlib import nullcontext

import pytest

from companion.games.loose.rolls import MoveTroops
from companion.games.state.notes import LONGEST_NOTE, MOST_NOTES
from companion.games.war.moves import EndMove
from companion.games.war.notes import SendNote
from companion.reports.bulletin import briefing, bulletin, last_move
from companion.rules import NonsenseError
from companion.store.errors import RefusedError
from companion.store.format.entries import replay
from companion.store.journal.journal import Journal
from companion.store.journal.pages import PAGE
from companion.store.shelves.shelf import MemoryShelf
from tests.games.harbour import HARBOUR
from tests.games.playing import Play
from tests.store.running import run
from tests.table.seated import seated, send


def words_of(phone):
    return [note.words for note in phone.all_known.war.notes]


def test_a_note_reaches_its_seat_and_the_umpire_alone():
    async def story():
        phones = umpire, first, _, _ = await seated("war")
        umpire.unfolded = True
        await send(umpire, SendNote(first.seat, "Psst", True))
        await send(first, SendNote(first.seat, " Heard\r\nyou ", False))
        assert [words_of(phone) for phone in phones] == [["Psst", "Heard\nyou"]] * 2 + [[]] * 2
        logs = [" ".join(line.text for line in await phone.log(0, 9)) for phone in phones]
        assert "A note from the umpire to" in logs[1]
        assert not any("note" in log or "Psst" in log for log in logs[2:])

    run(story())


def test_nobody_writes_in_anothers_name():
    async def story():
        umpire, first, second, watcher = await seated("war")
        umpire.unfolded = True
        for phone, from_umpire in (
            (second, False),
            (first, True),
            (umpire, False),
            (watcher, False),
        ):
            with pytest.raises(NonsenseError):
                await send(phone, SendNote(first.seat, "Forged", from_umpire))
        assert not words_of(umpire)

    run(story())


def test_an_undo_passes_by_the_notes_of_others_and_keeps_them():
    async def story():
        shelf = MemoryShelf()
        umpire, first, second, _ = await seated("war", shelf)
        umpire.unfolded = True
        await send(first, MoveTroops(("Infantry",)), 4)
        await send(second, SendNote(second.seat, "One", False))
        await send(umpire, SendNote(second.seat, "Two", True))
        reopened = await Journal(shelf, umpire.table.id).open()
        assert reopened.last_by == reopened.next_undo(first.seat).by == first.seat
        assert "Infantry" in (await first.undo()).text
        assert (umpire.game.results, words_of(umpire)) == ((), ["One", "Two"])
        assert not first.can_undo
        await second.undo()
        assert words_of(umpire) == ["Two"]
        assert list(replay(await umpire.table.journal.pages.all()))[-1] == umpire.all_known

    run(story())


class FillingShelf(MemoryShelf):
    writes_left = 1_000

    async def write(self, texts, expect):
        if any("/page-" in key for key in texts):
            self.writes_left -= 1
            if self.writes_left < 0:
                raise RefusedError("The disk is full.")
        await super().write(texts, expect)


@pytest.mark.parametrize("length", [9, PAGE - 2, PAGE - 1, PAGE])
@pytest.mark.parametrize("writes_left", [0, 1])
def test_an_undo_past_a_note_is_stored_whole_or_not_at_all(length, writes_left):
    async def story():
        shelf = FillingShelf()
        umpire, first, second, _ = await seated("war", shelf)
        journal = umpire.table.journal
        while journal.length < length - 1:
            await send(first, MoveTroops(("Infantry",)), 4)
        await send(second, SendNote(second.seat, "Keep me", False))
        shelf.writes_left, rolls = writes_left, journal.game.shown
        with nullcontext() if writes_left else pytest.raises(RefusedError):
            await first.undo()
        reopened = await Journal(shelf, journal.id).open()
        assert reopened.game == journal.game
        assert [note.words for note in reopened.game.war.notes] == ["Keep me"]
        assert reopened.game.shown == rolls - writes_left
        assert list(replay(await reopened.pages.all()))[-1] == journal.game

    run(story())


def test_a_note_gives_back_no_undo_that_anothers_step_took_away():
    async def story():
        umpire, first, second, _ = await seated("war")
        umpire.unfolded = True
        await send(first, MoveTroops(("Infantry",)), 4)
        await send(second, MoveTroops(("Cavalry",)), 4, 4)
        await send(umpire, SendNote(first.seat, "Psst", True))
        assert (first.can_undo, second.can_undo) == (False, True)

    run(story())


def test_notes_have_limits_that_are_each_nations_own():
    game = Play("war", HARBOUR)
    for words, why in ((" \n", "empty"), ("x" * (LONGEST_NOTE + 1), "the most is 2,000")):
        with pytest.raises(NonsenseError, match=why):
            game(SendNote("dock", words, False))
    for _ in range(MOST_NOTES):
        game(SendNote("dock", "More", False))
    with pytest.raises(NonsenseError, match="at most 200 notes from Dockers"):
        game(SendNote("dock", "More", False))
    game(SendNote("dock", "Enough", True))
    game(SendNote("board", "Mine", False))
    assert len(game.war.notes) == MOST_NOTES + 2


def test_a_private_bulletin_has_its_readers_notes_since_the_last_move_began():
    game = Play("war", HARBOUR)
    for move, words in enumerate(("Stale", "Fresh"), start=1):
        game(SendNote("dock", words, True))
        game(EndMove(move))
    chapter = last_move(game.war)
    board, dockers = (briefing(game.game, chapter, nation) for nation in game.war.nations)
    assert "A note from the umpire to Dockers: Fresh" in dockers
    assert "Stale" not in dockers
    assert "Fresh" not in board + bulletin(game.game, chapter)
