"""Every difference between today's classes and what format 1 stores. The only place for these.

Format 1 requires some sentences where the classes now hold facts. They are still written, so that
an earlier release can read a new backup, and are read only from events that lack the facts.
"""

from collections.abc import Callable
from typing import Any

from companion.games.battle.arguments import EffectChosen
from companion.games.core.flow import RuleWaived
from companion.games.state.battle import Argument, Battle
from companion.games.state.war import Clash, War
from companion.games.war.clashes import ClashSettled
from companion.rules.amendments import Effect
from companion.words.battle import outcome_words, who_won
from companion.words.effects import origin, when
from companion.words.refusals import refusal_words

Row = dict[str, Any]

STORED_AS = {"reasoning": "case"}
# These are empty in any event, and fill only in play.
NOT_STORED: dict[type, tuple[str, ...]] = {
    Battle: ("stack", "arguments", "unclaimed", "last_attacks", "waived", "moved", "fired"),
    Argument: ("outcome",),
    War: ("deeds", "chapters", "orders", "beaten"),
    Clash: ("rolled",),
}
SENTENCES_WRITTEN: dict[type, tuple[str, Callable[[Any], str]]] = {
    Effect: ("origin", origin),
    Argument: ("when", lambda argument: when(argument.turn)),
    EffectChosen: ("outcome", lambda chosen: outcome_words(chosen.outcome)),
    RuleWaived: ("rule", lambda waived: refusal_words(waived.objection)),
    ClashSettled: ("verdict", lambda settled: who_won(settled.winner)),
}


def _turn(words: str) -> int:
    return 0 if words == "preparation" else int(words.removeprefix("turn "))


def _origin(words: str) -> Row:
    player, _, turn = words.rpartition(", ")
    return {"won_by": player, "turn": _turn(turn) if player else 0}


_FACTS_IN: dict[type, tuple[str, Callable[[str], Row]]] = {
    Effect: ("won_by", _origin),
    Argument: ("turn", lambda words: {"turn": _turn(words)}),
    EffectChosen: (
        "change_won",
        lambda words: {"change_won": {"kind": "words", "subject": words} if words else None},
    ),
    RuleWaived: (
        "objection",
        lambda words: {"objection": {"why": "as_written", "facts": {"sentence": words}}},
    ),
    ClashSettled: (
        "winner",
        lambda words: {
            "winner": {"settled": None, "drawn": ""}.get(words, words.removeprefix("won by "))
        },
    ),
}


def upgraded(kind: type, row: Row) -> Row:
    fact, read = _FACTS_IN[kind]
    return row if fact in row else row | read(row[SENTENCES_WRITTEN[kind][0]])
