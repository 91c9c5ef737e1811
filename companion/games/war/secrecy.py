"""The one filter: a game, or what a command did, as one seat may know it.

`games/state/knowing.py` has how a thing says who knows it.
"""

from collections import Counter
from dataclasses import replace
from typing import Any

from companion.games.core.event import Event
from companion.games.core.flow import Outcome
from companion.games.state.game import Game
from companion.games.state.knowing import (
    DEBRIEFED,
    UMPIRE_SEAT,
    WATCHING,
    Sight,
    with_each,
    with_parts,
)
from companion.games.state.situation import Situation
from companion.games.state.war import War
from companion.games.war.proposals import Proposed, SecretlyProposed


def sight_of(seat: str, war: War) -> Sight:
    return Sight(seat, war.move, seat == DEBRIEFED or war.debrief is not None)


def seen_by(seat: str, game: Game) -> Game:
    return View(seat).of(game)


def seen_by_all(game: Game) -> Game:
    return seen_by(WATCHING, game)


def events_seen_by(seat: str, outcome: Outcome) -> list[Event | None]:
    """Each event itself, or what the seat is told instead, or None."""
    return [
        event.seen(sight_of(seat, game.war)) if game.war and seat != UMPIRE_SEAT else event
        for event, game in zip(outcome.events, outcome.before, strict=True)
    ]


def scene_for(seat: str, game: Game) -> Game:
    """Enough of its view to word what a seat is told instead of a secret."""
    war = replace(game.the_war, chapters=(), deeds=(), situation=Situation())
    return seen_by(seat, replace(game, war=war))


class View:
    """One seat's view of a game as it goes on. What has not changed is not filtered again."""

    def __init__(self, seat: str) -> None:
        self._seat = seat
        self._last: tuple[Game, Game] | None = None
        self._sight: Sight | None = None
        self._parts: dict[str, tuple[Any, Any]] = {}  # of the war: each whole, and as seen
        self._told: dict[str, dict[int, tuple[Any, Any]]] = {}  # the same, by id within a part

    def of(self, game: Game) -> Game:
        if self._seat == UMPIRE_SEAT or (war := game.war) is None:
            return game
        if self._last is None or self._last[0] is not game:
            sight = sight_of(self._seat, war)
            seen = with_parts(game, lambda part: part.seen(sight), war=self._war(war, sight))
            self._last = game, seen
        return self._last[1]

    def _war(self, war: War, sight: Sight) -> War:
        if sight != self._sight:
            self._parts = {}
            # The story is seen as of its own moves, so only the debrief changes it.
            if self._sight and self._sight.is_debrief != sight.is_debrief:
                self._told = {}
            self._sight = sight
        kept = {name: self._part(war, name, sight) for name in _LASTING}
        seen = with_parts(war, lambda part: part.seen(sight), **kept)
        return _with_cards_kept_close(seen) if seen.deeds is not war.deeds else seen

    def _part(self, war: War, name: str, sight: Sight) -> Any:
        whole = getattr(war, name)
        if name not in self._parts or self._parts[name][0] is not whole:
            if name == "situation":
                seen = whole.seen(sight)
            else:
                told = self._told.get(name, {})
                told = {id(each): told.get(id(each)) or (each, each.seen(sight)) for each in whole}
                self._told[name] = told
                seen = with_each(whole, lambda each: told[id(each)][1])
            self._parts[name] = whole, seen
        return self._parts[name][1]


_LASTING = ("nations", "chapters", "deeds", "notes", "situation")


def _with_cards_kept_close(war: War) -> War:
    """The cards that a secret proposal used would say what it was."""
    events = [deed.event for deed in war.deeds] if any(war.played.values()) else []
    played = dict(war.played)
    for nation in {event.nation for event in events if isinstance(event, SecretlyProposed)}:
        own = (e for e in events if isinstance(e, Proposed) and e.nation == nation)
        laid = Counter(card for proposed in own for card in proposed.cards.parts)
        played[nation] = tuple((laid & Counter(played.get(nation, ()))).elements())
    return war if played == war.played else replace(war, played=played)
