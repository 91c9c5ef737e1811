import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.games.battle.lifecycle import EndBattle, StartBattle
from companion.games.effects.amending import Amend
from companion.games.effects.sharing import AdoptRules, shared_rules
from companion.games.refusals import IllegalError
from companion.reading.house_rules import TITLE, read_rules, write_rules
from companion.rules.changes import change_from
from tests.examples import example_battle
from tests.games.chaos import CHANGES
from tests.games.playing import NOW, Play
from tests.ui.screenless import play


def adopting(ours):
    chat = f"[20:14] Anna: {write_rules(shared_rules(ours.game))}\n\nSee you there"
    return AdoptRules(read_rules(chat.replace("\n", "\r\n")).rules)


def changes_of(phone):
    return [effect.change for effect in phone.game.effects]


def in_battle():
    phone = Play("battles")
    phone(StartBattle())
    return phone


@given(st.lists(st.sampled_from(CHANGES), unique=True))
def test_both_phones_end_with_the_same_rules(changes):
    ours, theirs = Play(), Play()
    theirs(Amend(change_from("bonus", "hits", 3)))
    for change in changes:
        ours(Amend(change))
    theirs(adopting(ours))
    assert changes_of(theirs) == changes


def with_slings_for_one_battle():
    ours = in_battle()
    ours(Amend(change_from("range", "Rifles", 18)))
    ours(Amend(change_from("weapon", "Slings", 4), duration="this battle"))
    ours(Amend(change_from("hit", "Slings", 5)))
    return ours


def test_a_rule_for_one_battle_ends_with_the_other_phones_battle():
    ours, theirs = with_slings_for_one_battle(), in_battle()
    theirs(adopting(ours))
    assert changes_of(theirs) == changes_of(ours)
    theirs(EndBattle(NOW))
    assert change_from("weapon", "Slings", 4) not in changes_of(theirs)


def test_a_phone_with_no_battle_is_told_what_it_would_leave_out():
    command, theirs = adopting(with_slings_for_one_battle()), Play()
    with pytest.raises(
        IllegalError, match=r"left out: “New weapon Slings, 4 inches” and “Slings hit"
    ):
        theirs(command)
    assert "left out" in theirs(command, allow=True)
    assert changes_of(theirs) == [change_from("range", "Rifles", 18)]


def test_the_preview_shows_a_line_that_was_not_read():
    async def story(player, _):
        rule = "words 0: Cavalry that charges from a flank rolls two dice"
        await player.type("Paste", f"{TITLE} (1)\n{rule}\nunless the infantry is entrenched")
        words = await player.words()
        assert "Not read: unless the infantry is entrenched" in words
        assert "may be the rest of the last rule" in words

    play(example_battle, "/rules/share", story)
