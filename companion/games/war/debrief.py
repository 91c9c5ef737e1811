"""The debrief: the secrets come out, the moves are gone through, and each actor judges itself."""

import re
from dataclasses import dataclass, replace

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.debrief import AIMS, AimVerdict, Debrief, Met
from companion.games.state.forces import Nation
from companion.games.state.game import Game
from companion.games.state.war import Chapter, War
from companion.games.war.base import WarEvent
from companion.rules.reading import read_paragraphs

_MARK = r"(?:^|(?<=\s))(?:[•*▪]|\(?{}[.)])\s+"
_LISTS = (_MARK.format(r"\d"), _MARK.format("[a-h]"), r"(?:^|(?<=\s))[-\u2013]\s+")
_TITLES = {"mr", "mrs", "ms", "dr", "st", "mt", "ft", "gen", "col", "capt", "lt", "prof", "vs"}


def aims_of(nation: Nation) -> list[str]:
    """The items of a list, or else the sentences. With no aims, the game as a whole is judged."""
    text = nation.aims
    marks = next((marks for marks in _LISTS if re.match(marks, text)), "")
    parts = re.split(marks, text) if marks else _sentences(text)
    aims = (part.strip(" ;,") for part in parts)
    return list(dict.fromkeys(aim for aim in aims if any(map(str.isalnum, aim)))) or [text]


def _sentences(text: str) -> list[str]:
    parts: list[list[str]] = [[]]
    words = text.split()
    for word, following in zip(words, [*words[1:], ""], strict=False):
        parts[-1].append(word)
        stem = word.rstrip("\"”')")
        is_cut_short = stem[:-1].casefold() in _TITLES or re.fullmatch(r"(?:[^\W\d]\.)+", stem)
        goes_on = following[:1].islower() or following[:1].isdigit()
        if stem.endswith((".", "!", "?")) and not (is_cut_short or goes_on):
            parts.append([])
    if len(sentences := [" ".join(part) for part in parts if part]) > 1:
        return sentences
    return text.split(";")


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
