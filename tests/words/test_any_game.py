"""Whatever can be played can be told: in the log, as a result, and in every report."""

import pytest

from companion.games.core.flow import Outcome
from companion.reports.bulletin import briefing, bulletin
from companion.reports.diary import diary
from companion.reports.plain import strength_lines, strengths_csv
from companion.reports.rule_history import rule_history
from companion.words.log.lines import told
from companion.words.progress import progress
from companion.words.refusals import explained
from companion.words.results import roll_words
from companion.words.war import order_words_in_full
from tests.games import chaos

MEASURES = ("in", "cm")


def entry_words(outcome):
    game = outcome.game
    yield progress(game)
    for measure in MEASURES:
        if outcome.events:
            yield told(outcome, measure)
        for result in (*game.results, game.battle_result):
            if result and result.number == game.shown:
                yield roll_words(result.roll, result.before, measure).line
    for queued in game.war.queue if game.war else ():
        yield order_words_in_full(game.war, queued.order)


def report_words(game):
    yield from (diary(game), strengths_csv(game), *strength_lines(game))
    for measure in MEASURES:
        for lines in rule_history(game, measure).values():
            yield from lines
    if war := game.war:
        yield from (bulletin(game, chapter) for chapter in war.story)
        yield from (briefing(game, war.story[-1], nation) for nation in war.nations)


def all_words(kind, seed, steps=400):
    outcomes = []
    for _, outcome in chaos.random_game(chaos.OPENINGS[kind], seed, steps):
        if isinstance(outcome, Outcome):
            outcomes.append(outcome)
            yield from entry_words(outcome)
        else:
            yield explained(outcome)
    for outcome in outcomes[::-60]:
        yield from report_words(outcome.game)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("kind", chaos.OPENINGS)
def test_every_entry_refusal_and_report_has_words(kind, seed):
    for words in all_words(kind, seed):
        assert words.strip()
        assert "None" not in words
