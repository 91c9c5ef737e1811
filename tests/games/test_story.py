"""The log, the story and the diary agree with what happened."""

from contextlib import suppress
from html import escape
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games.battle.lifecycle import EndBattle
from companion.games.battle.movement import MoveUnit
from companion.games.core.flow import play
from companion.games.war.holdings import SetHolder
from companion.games.war.marching import March
from companion.games.war.moves import EndMove
from companion.games.war.muster import RaiseArmy
from companion.games.war.proposals import Propose
from companion.games.war.revealing import revelations
from companion.games.war.setup import RemoveNation, SetNation
from companion.games.war.situation.tracks import SetTrack
from companion.games.war.strength import LoseMen
from companion.reports.army_changes import army_changes
from companion.reports.diary import diary
from companion.rules import NonsenseError, Verdict
from companion.rules.methods import Finding
from companion.scenarios.built_in import own_war
from companion.words.log.cases import bare
from companion.words.log.lines import deed_lines
from companion.words.log.situation import is_preparation
from companion.words.log.story import passages
from tests.games import chaos
from tests.games.playing import NOW, Play, aimed
from tests.games.test_battle import BLUE_FOOT, RED, battle, win
from tests.games.test_war import FIRST


def in_move_two():
    game = Play("war", FIRST)
    game(EndMove(NOW))
    return game


def test_a_nation_that_made_peace_stays_in_the_summary():
    game = in_move_two()
    game(SetNation("Greece", "", id="Greece"))
    assert "<h3>Greece</h3>\n<ul><li>Made peace." in diary(game.game)


def test_a_nation_whose_land_is_in_the_story_cannot_be_removed():
    with pytest.raises(NonsenseError, match="This war's story names"):
        in_move_two()(RemoveNation("Rumania"))


@pytest.mark.parametrize("last", [False, True])
def test_a_capture_is_told_when_it_is_decided(last):
    game = Play("war", FIRST)
    game(March("Serbia-2", "sanjak"))
    game(EndMove(NOW, last))
    finished = game.war.story[:2]
    game(SetHolder("epirus", "Greece"))
    game(SetHolder("sanjak", "Serbia"))
    assert game.war.story[:2] == finished
    assert (deed_lines(game.war.story[2].deeds))[
        -1
    ] == "Control of Sanjak passes to Serbia, from Turkey"


def test_a_failed_proposal_names_its_army():
    ridiculous = Finding(Verdict.RIDICULOUS)
    text = Play("war", FIRST)(
        Propose(NOW, "Serbia", "A march", March("Serbia-2", "nis"), ridiculous)
    )
    assert text.startswith("Proposal for Serbia's 2nd Army: A march.")


def test_the_diary_tells_what_was_allowed_anyway_where_it_happened():
    war = Play("war", FIRST)
    war(March("Serbia-2", "sanjak"))
    war(EndMove(NOW))
    war(March("Serbia-2", "wallachia"), allow=True)
    war(EndMove(NOW), allow=True)
    move_two = diary(war.game).split("Move 2.")[1].split("Move 3.")[0]
    assert "Allowed anyway: The land of Wallachia is neutral." in move_two
    assert "Allowed anyway: The capture of Sanjak is undecided" in move_two

    game = battle()
    game(MoveUnit(NOW, BLUE_FOOT), 3, allow=True)
    win(game, RED)
    game(EndBattle(NOW), allow=True)
    assert escape("Turn 1. Allowed anyway: Play is with Red.") in diary(game.game)
    assert "Allowed anyway: No effect is chosen" in diary(game.game)


def random_war(opening, seed):
    rng, game = Random(seed), Play("war", opening)
    game(RaiseArmy(opening.nations[0].id, 50_000, opening.places[0].id))
    game(LoseMen(game.war.armies[-1].id, 1))
    game(SetTrack("Supplies", 0, 9, 9, each_move=-1))
    states = [game.game]
    for _ in range(300):
        with suppress(IndexError, *chaos.REFUSALS):
            command = rng.choice([*chaos.in_war(rng, states[-1].war), lambda: EndMove(NOW)])()
            command = aimed(command, states[-1])
            states.append(play(states[-1], command, chaos.hearing(rng)).game)
    return [state.war for state in states]


def outcomes(deeds):
    """A fact may be told by its proposal's own words, so `changes_of_situation` speaks for those."""
    public = (deed for deed in deeds if not is_preparation(deed.event, deed.before))
    return deed_lines(deed for deed in public if deed.event.tag not in ("Proposed", "FactSet"))


def true_facts(war):
    return {fact.id: fact.text for fact in war.situation.true_in(war.move)}


def changes_of_situation(before, after):
    """For each change to a track, a marker or what is true: the words that its telling must have."""
    for part, where in (("tracks", "value"), ("markers", "at")):
        old, new = ({x.id: x for x in getattr(war.situation, part)} for war in (before, after))
        for gone in old.keys() - new.keys():
            yield [old[gone].name]
        for thing in (thing for thing in new.values() if thing != old.get(thing.id)):
            at = getattr(thing, where)
            yield [thing.name, after.place(at).name if part == "markers" else str(at)]
    old, new = true_facts(before), true_facts(after)
    for fact in old.keys() | new.keys():
        if old.get(fact) != new.get(fact):
            yield (old | new)[fact].split(". ")


def changes(before, after):
    """For each change of men, place, holder or side: the names that its telling must have."""
    for force in {*before.forces, *after.forces}:
        old, new = ([f for f in war.forces if f.id == force.id] for war in (before, after))
        facts = [[(f.place, getattr(f, "men", 0)) for f in each] for each in (old, new)]
        if facts[0] != facts[1]:
            yield [(old or new)[0].name, (before if old else after).nation(force.nation).name]
    for place in before.places:
        if before.holders.get(place.id) != after.holders.get(place.id):
            yield [place.name]
    sides = [{nation.id: nation.side for nation in war.nations} for war in (before, after)]
    for nation in (*before.nations, *after.nations):
        if sides[0].get(nation.id, "") != sides[1].get(nation.id, ""):
            yield [nation.name]


@pytest.mark.parametrize("opening", [FIRST, own_war()], ids=["scenario", "own war"])
@settings(max_examples=15)
@given(st.integers(0, 2**32))
def test_every_change_is_told_in_its_move_and_a_finished_move_never_changes(opening, seed):
    for before, after in pairwise(random_war(opening, seed)):
        finished = before.chapters
        if revelations(after) == revelations(before):
            assert after.story[: len(finished)] == finished
        else:  # only who knows it changes
            told_before = [(c.armies, c.holders, passages(c.deeds)) for c in finished]
            kept = after.story[: len(finished)]
            assert [(c.armies, c.holders, passages(c.deeds)) for c in kept] == told_before
        in_play = after.story[len(finished) :][:1]
        told = " ".join(
            deed for chapter in in_play for deed in deed_lines(chapter.deeds[len(before.deeds) :])
        )
        told_as_passages = " ".join(passages(before.deeds))
        assert all(line in told_as_passages for line in outcomes(before.deeds))
        for names in changes(before, after):
            assert all(name in told for name in names), (names, told)
        since = [deed for chapter in after.story[len(finished) :] for deed in chapter.deeds]
        new = " ".join(deed_lines(since[len(before.deeds) :]))
        for words in changes_of_situation(before, after):
            for telling in (new, " ".join(passages(since, brief=True))):
                assert all(bare(each) in bare(telling) for each in words), (words, telling)


@settings(max_examples=10)
@given(st.integers(0, 2**32))
def test_the_ledger_accounts_for_every_army_that_has_changed_or_gone(seed):
    for war in random_war(FIRST, seed):
        ledger = army_changes(war)
        then = {army.id: army.men for army in war.story[ledger.since - 1].armies}
        assert all(ledger.of(army.id) for army in war.armies if then.get(army.id) != army.men)
        assert set(then) <= {army.id for army in (*war.armies, *(a for a, _ in ledger.gone))}
