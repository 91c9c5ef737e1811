"""The debrief: the secrets come out, the moves are gone through, and each actor judges itself."""

import re
from dataclasses import dataclass, replace
from string import ascii_lowercase

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.debrief import AIMS, AimVerdict, Debrief, Met
from companion.games.state.forces import Nation
from companion.games.state.game import Game
from companion.games.state.war import Chapter, War
from companion.games.war.base import WarEvent
from companion.rules.reading import read_paragraphs

_CUT_SHORT = re.compile(
    r"(?:mrs?|ms|dr|st|mt|ft|gen|col|capt|lt|prof|vs|etc|approx)\.|(?:[^\W\d]\.)+", re.IGNORECASE
)


def aims_of(nation: Nation) -> list[str]:
    """The items of a list, or else the sentences. With no aims, the game as a whole is judged."""
    words = nation.aims.split()
    parts = [" ".join(part) for part in _items(words) or _sentences(words) if part]
    aims = (part.strip(" ;,") for part in (parts if parts[1:] else "".join(parts).split(";")))
    return list(dict.fromkeys(aim for aim in aims if any(map(str.isalnum, aim)))) or [nation.aims]


def _items(words: list[str]) -> list[list[str]]:
    """Only the next number starts an item, so "by move 4." does not. A heading is left out."""
    heading = next((n + 1 for n, word in enumerate(words[:3]) if word.endswith(":")), 0)
    for first, *rest in filter(None, (words, words[heading:])):
        bullets = [first] * len(words) if first in "-\u2013•*" else []
        for marks in (bullets, [str(n) for n in range(1, len(words))], list(ascii_lowercase)):
            if _is_mark(first, marks[:1]):
                items: list[list[str]] = [[]]
                for word in rest:
                    if _is_mark(word, marks[len(items) :][:1]):
                        items.append([])
                    else:
                        items[-1].append(word)
                return items
    return []


def _is_mark(word: str, due: list[str]) -> bool:
    return any(word in ((f"{m}.", f"{m})", f"({m})") if m.isalnum() else (m,)) for m in due)


def _sentences(words: list[str]) -> list[list[str]]:
    parts: list[list[str]] = [[]]
    for word in words:
        parts[-1].append(word)
        stem = word.strip("\"“”'()")
        if stem.endswith((".", "!", "?")) and not _CUT_SHORT.fullmatch(stem):
            parts.append([])
    return parts


def pages(war: War) -> list[int]:
    return [*(chapter.move for chapter in war.story), AIMS]


def shown_chapter(war: War) -> Chapter:
    """The aims stand beside the last."""
    story, showing = war.story, _begun(war).showing
    return next((chapter for chapter in story if chapter.move == showing), story[-1])


def _begun(war: War) -> Debrief:
    if war.debrief is None:
        raise ImpossibleError(Why.NOT_IN_GAME, what="debrief")
    return war.debrief


@dataclass(frozen=True)
class BeginDebrief(Command):
    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        return [] if game.the_war.debrief else [DebriefBegan()]


@dataclass(frozen=True)
class DebriefBegan(WarEvent, tag="DebriefBegan"):
    def change(self, war: War) -> War:
        return replace(war, debrief=Debrief(war.move))


@dataclass(frozen=True)
class TurnDebrief(Command):
    to: int | None  # one of its pages, or None to put it away

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        if self.to not in (None, *pages(game.the_war)):
            raise ImpossibleError(Why.NOT_IN_GAME, what="move")
        return [DebriefTurned(self.to)]


@dataclass(frozen=True)
class DebriefTurned(WarEvent, tag="DebriefTurned"):
    to: int | None

    def change(self, war: War) -> War:
        return replace(war, debrief=replace(_begun(war), showing=self.to))


@dataclass(frozen=True)
class JudgeAim(Command):
    nation: str
    aim: str
    met: Met
    why: str = ""

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        _begun(war)  # first, or the refusal would tell whether a guess at an aim was right
        if self.aim not in aims_of(war.nation(self.nation)):
            raise ImpossibleError(Why.NOT_IN_GAME, what="aim")
        return [AimJudged(AimVerdict(self.nation, self.aim, self.met, read_paragraphs(self.why)))]


@dataclass(frozen=True)
class AimJudged(WarEvent, tag="AimJudged"):
    verdict: AimVerdict

    def change(self, war: War) -> War:
        debrief, new = _begun(war), self.verdict
        old = debrief.verdict(war.nation(new.nation).id, new.aim)
        verdicts = tuple(new if each == old else each for each in debrief.verdicts)
        return replace(war, debrief=replace(debrief, verdicts=verdicts + (() if old else (new,))))
