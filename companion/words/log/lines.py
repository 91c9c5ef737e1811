"""What a command did, as the log, the notices, the previews and a war's story tell it."""

from collections.abc import Iterable

from companion.games.battle.lifecycle import BattleEnded, PreparationRolled
from companion.games.battle.turns import TurnBegan
from companion.games.core.aftermath import EffectsEnded, VolleyLapsed
from companion.games.core.event import Event
from companion.games.core.flow import Outcome, RollSigned, RuleWaived
from companion.games.core.opening import GameOpened, GameRenamed, OldRollsDropped
from companion.games.effects.amending import EffectBegan, EffectRepealed
from companion.games.loose.judging import ArgumentJudged
from companion.games.loose.rolls import Rolled, TroopsMoved
from companion.games.refusals import Refusal
from companion.games.state.game import Game
from companion.games.state.ids import find
from companion.games.state.knowing import UMPIRE_SEAT
from companion.games.state.war import Chapter, Deed
from companion.games.war.moves import MoveEnded
from companion.games.war.proposals import Proposed
from companion.games.war.secrecy import events_seen_by, scene_for
from companion.words.battle import reasoning_words
from companion.words.distances import Measure
from companion.words.effects import effect_in_full, effect_words
from companion.words.grammar import counted, listed, sentence, sentences
from companion.words.log.battle import battle_line
from companion.words.log.cases import STANDS, only_repeats
from companion.words.log.secrets import secret_line
from companion.words.log.war import move_report, war_line
from companion.words.refusals import refusal_words
from companion.words.results import RollWords, roll_words

# Only these can hold a distance, so only these read differently in centimetres.
MEASURED = (TroopsMoved, EffectBegan, EffectRepealed, EffectsEnded, TurnBegan, BattleEnded)


def tell(event: Event, game: Game, measure: Measure = "in") -> str:
    """`game` is as the event found it. An event that another speaks for has an empty line."""
    for teller in (_shared_line, battle_line, secret_line, war_line):
        if (line := teller(event, game, measure)) is not None:
            return line
    raise TypeError(f"{event.tag} has no line in words/log.")


def lines_told(outcome: Outcome, measure: Measure = "in", seat: str = UMPIRE_SEAT) -> list[str]:
    seen = events_seen_by(seat, outcome)
    proposals = [event for event in seen if isinstance(event, Proposed)]
    lines = (
        STANDS
        if any(only_repeats(event, p) for p in proposals)
        else tell(event, game if event is whole else scene_for(seat, game), measure)
        for event, whole, game in zip(seen, outcome.events, outcome.before, strict=True)
        if event
    )
    return [sentence(line) for line in lines if line]


def told(outcome: Outcome, measure: Measure = "in", seat: str = UMPIRE_SEAT) -> str:
    return " ".join(lines_told(outcome, measure, seat))


def deed_lines(deeds: Iterable[Deed]) -> list[str]:
    return [tell(deed.event, Game(war=deed.before)) for deed in deeds]


def report_lines(chapter: Chapter) -> list[str]:
    match chapter.ending:
        case Deed(MoveEnded() as ended, war) if war.forces or war.cards:  # or it adds nothing
            return move_report(ended, war)
    return []


def waived_words(objection: Refusal) -> str:
    return f"Allowed anyway: {refusal_words(objection)}"


def _shared_line(event: Event, game: Game, measure: Measure) -> str | None:
    match event:
        case ArgumentJudged():
            return sentences(roll_words(event, game).line, reasoning_words(event.reasoning))
        case Rolled() | PreparationRolled():
            return roll_words(event, game, measure).line
        case RollSigned():
            shown = (r for r in (game.battle_result, *game.results) if r and r.number == game.shown)
            words = next((roll_words(r.roll, r.before) for r in shown), RollWords(""))
            return words.signed(event.name)
        case GameOpened():
            return f"A new game: {event.name}"
        case GameRenamed():
            return f"{game.name} is renamed {event.name}"
        case OldRollsDropped():
            return "Older rolls are not kept"
        case RuleWaived():
            return waived_words(event.objection)
        case EffectBegan():
            return effect_in_full(event.effect, measure)
        case EffectRepealed():
            return f"Repealed: {effect_words(find(game.effects, event.effect, 'effect'), measure)}"
        case VolleyLapsed():
            return (
                f"Never graded, and now let go: {counted(game.volley.hits, 'hit')} on the Dice tab"
            )
        case EffectsEnded():
            ended = (effect for effect in game.effects if effect.id in event.effects)
            return f"Ended: {listed(effect_words(effect, measure) for effect in ended)}"
    return None
