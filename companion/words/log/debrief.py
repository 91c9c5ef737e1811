"""The lines of the debrief."""

from companion.games.state.debrief import AIMS, AimVerdict
from companion.games.state.war import War
from companion.games.war.base import WarEvent
from companion.games.war.debrief import AimJudged, DebriefBegan, DebriefTurned
from companion.words.grammar import sentences

WHOLE_GAME = "What you set out to do"  # for an actor that was given no aims


def debrief_line(event: WarEvent, war: War) -> str | None:
    match event:
        case DebriefBegan():
            return "The debrief begins, and every secret is out"
        case DebriefTurned(None):
            return "The debrief is put away"
        case DebriefTurned(to):
            page = {0: "the start", AIMS: "the aims"}.get(to or 0, f"move {to}")
            return f"The debrief turns to {page}"
        case AimJudged(verdict):
            aim = f"“{verdict.aim.removesuffix('.')}”" if verdict.aim else "its aims"
            return f"The verdict of {war.nation(verdict.nation).name} on {aim}: {said(verdict)}"
    return None


def said(verdict: AimVerdict) -> str:
    return sentences(verdict.met.capitalize(), verdict.why)
