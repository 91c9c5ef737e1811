"""Every event has its line, and every refusal its sentence."""

import ast
import re
from pathlib import Path
from string import Formatter

from companion.games.battle.combat import Attacked, HitsSaved, MakeAttack
from companion.games.core.event import Event
from companion.games.loose.rolls import MoveTroops
from companion.games.refusals import Why
from companion.games.state.argued import Reasoning
from companion.games.state.battle import Attack
from companion.words.battle import reasoning_words
from companion.words.grammar import initial
from companion.words.refusals import SENTENCES
from tests.games.playing import NOW, Play
from tests.games.test_battle import (
    BLUE_FOOT,
    RED_FOOT,
    battle,
    unit,
)

PACKAGE = Path(__file__).parents[2] / "companion"


def test_each_refusal_is_given_just_the_facts_that_its_sentence_needs():
    given = {}
    for path in PACKAGE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if (
                isinstance(call, ast.Call)
                and call.args
                and (name := ast.unparse(call.args[0])).startswith("Why.")
            ):
                facts = frozenset(keyword.arg for keyword in call.keywords)
                given.setdefault(Why[name.removeprefix("Why.")], set()).add(facts)
    needed = {
        why: {frozenset(name for _, name, _, _ in Formatter().parse(SENTENCES[why]) if name)}
        for why in Why
        if why is not Why.AS_WRITTEN
    }
    assert given == needed


def test_each_event_is_named_where_lines_are_made():
    source = "".join(path.read_text("utf-8") for path in (PACKAGE / "words").rglob("*.py"))
    told_by_a_base = (Attacked, HitsSaved)
    unnamed = [
        tag
        for tag, kind in Event.by_tag.items()
        if kind not in told_by_a_base and not re.search(rf"\b{kind.__name__}[()]", source)
    ]
    assert unnamed == []


def test_a_volleys_line_names_the_weapon():
    game = battle()
    attack = Attack(unit(game, RED_FOOT), unit(game, BLUE_FOOT), 1)
    assert "(Red Infantry, Rifles, 1 die" in game(MakeAttack(NOW, attack), 1)


def test_slips_of_wording():
    assert (
        reasoning_words(Reasoning("Dig", "It is entrenched!"))
        == "Action: Dig. Result: It is entrenched!"
    )
    assert "Civilians 1 move 2 inches" in Play()(MoveTroops(("Civilians",), each=2), 3, 3)


def test_a_counters_letter_passes_over_the_article():
    assert [initial(name) for name in ("The Mahdi", "Thessaly", "The")] == ["M", "T", "T"]
