"""What others do at a live table that changes what this phone should be saying."""

from collections.abc import Iterable

from companion.games.state.war import Deed, War
from companion.games.war.proposals import Proposed
from companion.table.live.rights import picking_now
from companion.table.person import Person
from companion.ui.app.attempts import this_go
from companion.words.grammar import sentence
from companion.words.log.lines import deed_lines


def moment_at(person: Person) -> object:
    """Whose step it is. What a phone was told at one moment may be false at the next."""
    game, role = person.table.game, person.role
    return (
        role.seat,
        game.turn_in_play,
        this_go(game),
        game.battle and game.battle.pending,
        picking_now(game, role.taken),
        game.war and [q.id for q in game.war.queue if q.order.nation == role.seat],
        person.table.disk_fault,
    )


def verdicts_for(nation: str | None, war: War) -> dict[int, list[Deed]]:
    """On its proposals of the last move and this, by move."""
    moves = {c.move: c.deeds for c in war.chapters[-1:]} | {war.chapter_in_play: war.deeds}
    own = {
        move: [d for d in deeds if isinstance(d.event, Proposed) and d.event.nation == nation]
        for move, deeds in moves.items()
    }
    return {move: deeds for move, deeds in own.items() if deeds}


def verdict_lines(deeds: Iterable[Deed]) -> list[str]:
    return [sentence(line) for line in deed_lines(deeds)]


class Verdicts:
    """Notices those that are given while this phone is in its seat."""

    def __init__(self, person: Person) -> None:
        self._person = person
        self._heard = self._given()

    def news(self) -> str:
        (seat, move, heard), self._heard = self._heard, self._given()
        seat_now, move_now, given = self._heard
        is_new = seat == seat_now and move == move_now
        return " ".join(verdict_lines(given[len(heard) :])) if is_new else ""

    def _given(self) -> tuple[str | None, int, list[Deed]]:
        seat, war = self._person.role.seat, self._person.game.war
        if not (seat and war):
            return seat, 0, []
        move = war.chapter_in_play
        return seat, move, verdicts_for(seat, war).get(move, [])
