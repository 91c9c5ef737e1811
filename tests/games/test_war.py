from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games.battle.arguments import RemoveStands
from companion.games.battle.lifecycle import EndBattle
from companion.games.battle.roster import Detach, SetUnit
from companion.games.core.flow import Hearing, play
from companion.games.effects.amending import Amend
from companion.games.refusals import IllegalError
from companion.games.state.argued import Reasoning
from companion.games.state.orders import WrittenOrder
from companion.games.state.war import Picture, WarOptions
from companion.games.war.cards import PickCard, ReturnCard, allowance, pool
from companion.games.war.charting import ChartPlaces, NewPlace, SetPicture
from companion.games.war.clashes import KINDS, GiveBattle, SendToTable, SettleClash, table_losses
from companion.games.war.holdings import SetFriends, SetHolder
from companion.games.war.marching import FORCED, NORMAL, Land, March, Retreat, reach
from companion.games.war.moves import AddMove, EndMove, SetPickingOrder
from companion.games.war.muster import CorrectArmy, NewArmy, RaiseArmies, RaiseArmy
from companion.games.war.orders import JudgeOrder, QueueOrders
from companion.games.war.proposals import Propose
from companion.games.war.quick_battles import StandFast
from companion.games.war.setup import SetNation, SetPlace
from companion.games.war.strength import LoseMen, MenLost, Recruit, Recruited, Reorganise, Rest
from companion.reports.fortunes import fortunes
from companion.rules import NonsenseError, Verdict
from companion.rules.changes import change_from
from companion.rules.dice import RealDice
from companion.rules.methods import Finding
from companion.scenarios.built_in import own_war, scenarios
from companion.scenarios.reading import read_scenarios
from companion.scenarios.writing import write_scenario
from companion.words.log.lines import deed_lines
from companion.words.war import date_of, move_words, picking_words, title
from tests.games import chaos
from tests.games.playing import NOW, Play

FIRST, SECOND = scenarios()["First Balkan War"], scenarios()["Second Balkan War"]
VIABLE = Finding(Verdict.VIABLE)
AMBUSH = [March("Serbia-1", "uskub"), GiveBattle("Ambush", ("Serbia-1", "Turkey-2"))]


@pytest.fixture
def game():
    return Play("war", FIRST)


def test_a_diced_picking_order_is_counted_for_each_nation_unless_the_dice_are_real(game):
    game(EndMove(NOW))
    assert play(game.game, SetPickingOrder(2), Hearing(RealDice([1, 2, 3, 4, 5]))).game.tally == {}
    game(SetPickingOrder(NOW), 1, 2, 3, 4, 5)
    assert game.game.tally["Turkey"] == (0, 1, 0, 0, 0, 0)
    assert sum(map(sum, game.game.tally.values())) == 5
    game(SetNation("The Porte", "Turkey", id="Turkey"))
    assert game.game.tally["The Porte"] == (0, 1, 0, 0, 0, 0)
    assert "Turkey" not in game.game.tally


def test_the_two_wars_open_as_published():
    assert (FIRST.moves, picking_words(FIRST)) == (
        9,
        "Montenegro, Turkey, Serbia, Bulgaria, Greece",
    )
    assert (SECOND.moves, picking_words(SECOND)) == (
        5,
        "Bulgaria, Greece, Serbia, Montenegro, Rumania, Turkey",
    )
    assert (sum(FIRST.cards.values()), FIRST.cards["Normal March"]) == (108, 8)
    assert (FIRST.holders["uskub"], SECOND.holders["uskub"]) == ("Turkey", "Serbia")
    assert date_of(FIRST, 9) == "Week of 3 December 1912"
    assert FIRST.nation("Bulgaria").stand_ins == ("card limit", "army sizes", "aims")


def test_a_new_scenario_needs_only_data():
    (war,) = read_scenarios("""
        [provinces]
        york = { name = "York", held = ["York"], borders = ["lancaster"] }
        lancaster = { name = "Lancaster", borders = ["york"] }
        [wars.roses]
        name = "Roses"
        nations = [{ name = "York", side = "White", armies = [{ men = 25_000, at = "york" }] }]
    """).wars
    assert (title(war, war.armies[0]), sum(war.cards.values())) == ("York's 1st Army", 108)


def test_an_army_reaches_one_province_or_two_but_not_neutral_land():
    assert reach(FIRST, FIRST.army("Serbia-2")) == {
        **dict.fromkeys(["nis", "sanjak"], NORMAL),
        **dict.fromkeys(["kosovo", "sofia", "uskub", "vidin", "montenegro"], FORCED),
    }
    assert set(reach(FIRST, FIRST.force("Greece-navy"))) == {"ionian", "adriatic"}


@pytest.mark.parametrize(
    ("before", "order", "rule"),
    [
        ([LoseMen("Serbia-1", 1)], March("Serbia-1", "kosovo"), "while halted"),
        ([], March("Serbia-2", "uskub"), "2 provinces to"),
        ([], March("Serbia-2", "shtip", FORCED), "3 provinces to"),
        ([March("Serbia-1", "kosovo")], March("Serbia-1", "nis"), "one march a move"),
        (
            [Reorganise(("Serbia-1",), (25_000, 25_000))],
            March("Serbia-1", "kosovo"),
            "before move 2",
        ),
        ([], March("Serbia-1", "wallachia"), "Wallachia is neutral"),
        ([], March("Greece-1", "islands"), "no way"),
        ([], March("Greece-navy", "black"), "cannot pass the Dardanelles"),
        ([], Land("Greece-1", "albania"), "No friendly navy"),
        ([], Land("Turkey-1", "islands"), "No friendly navy"),
        ([], Land("Greece-1", "sofia"), "no coast in Sofia"),
        (AMBUSH, Retreat("Serbia-1", "kosovo"), "must finish a battle"),
        (AMBUSH, Recruit("Serbia-1", 500), "must finish a battle"),
        (AMBUSH, Rest("Turkey-2"), "must finish a battle"),
        (
            [March("Serbia-2", "sanjak"), EndMove(NOW), March("Serbia-2", "belgrade")],
            EndMove(NOW),
            "capture of Sanjak is undecided",
        ),
        ([], Reorganise(("Serbia-1", "Serbia-2"), (50_000, 25_000)), "one place"),
        ([], GiveBattle("Ambush", ("Serbia-1", "Turkey-2")), "one place"),
        ([], Retreat("Serbia-2", "uskub"), "neighbouring"),
        ([], SetPickingOrder(NOW, ("Greece",)), "fixed in move 1"),
    ],
)
def test_a_broken_rule_is_named_and_can_be_allowed(game, before, order, rule):
    for command in before:
        game(command)
    war = game.war
    with pytest.raises(IllegalError, match=rule):
        game(order)
    assert rule in game(order, allow=True).partition("Allowed anyway: ")[2]
    assert game.war != war


def test_a_proposal_is_stopped_before_its_die_is_rolled(game):
    with pytest.raises(IllegalError):
        game(Propose(NOW, "Serbia", "Far", March("Serbia-2", "shtip"), Finding(Verdict.ONE_FAULTY)))


def test_a_friendly_navy_carries_a_landing(game):
    game(Land("Greece-1", "islands"))
    assert game.war.army("Greece-1").place == "islands"


def test_the_players_own_war_checks_distance_only_once_it_has_borders():
    game = Play("war", own_war())
    game(RaiseArmy("red", 25_000, "west"))
    assert reach(game.war, game.war.armies[0]) == {"frontier": NORMAL, "east": NORMAL}
    game(SetPlace("The Frontier", borders=("west", "east"), id="frontier"))
    assert reach(game.war, game.war.armies[0]) == {"frontier": NORMAL, "east": FORCED}


def test_friends_made_in_the_set_up_do_not_fix_the_starting_strengths():
    game = Play("war", own_war())
    game(SetFriends(("Red", "Blue"), True))
    game(RaiseArmy("red", 25_000, "west"))
    game(EndMove(NOW))
    game(SetFriends(("Red", "Blue"), False))
    assert game.war.story[0].strength("red") == 25_000
    assert tuple(deed_lines(game.war.deeds)) == ("The Blue and Red sides are enemies",)


def test_cards_are_limited_by_forces_by_the_nation_and_by_the_pool(game):
    assert [allowance(FIRST, n) for n in ("Montenegro", "Serbia", "Greece", "Turkey")] == [
        5,
        10,
        10,
        20,
    ]
    for _ in range(3):
        game(PickCard(NOW, "Turkey", "Love"))
    with pytest.raises(NonsenseError, match="No Love card"):
        game(PickCard(NOW, "Serbia", "Love"), allow=True)
    game(EndMove(NOW))
    assert pool(game.war) == Counter(FIRST.cards)


def test_reorganising_needs_its_card_as_action_or_result_and_cards_are_played_once(game):
    def split(*cards):
        return Propose(
            NOW,
            "Serbia",
            "A split",
            Reorganise(("Serbia-1",), (25_000, 25_000)),
            VIABLE,
            Reasoning(*cards[:2], cards[2:]),
        )

    hand = ("Rally", "Fear", "Love", "Shame", "Anger")
    with pytest.raises(IllegalError, match="action or result must be"):
        game(split(*reversed(hand)))
    with pytest.raises(IllegalError, match="missing reason is faulty"):
        game(split(*hand[:4]))
    for card in hand:
        game(PickCard(NOW, "Serbia", card))
    game(split(*hand))
    with pytest.raises(NonsenseError, match="no Rally card in hand for Serbia"):
        game(ReturnCard(NOW, "Serbia", "Rally"))


def test_a_capture_is_offered_only_where_one_side_stands_alone(game):
    game(March("Serbia-1", "uskub"))
    game(March("Serbia-2", "sanjak"))
    game(March("Bulgaria-3", "nis"))
    game(EndMove(NOW))
    assert (game.war.offers, game.war.is_contested("uskub")) == ({"sanjak": "Serbia"}, True)
    game(SetHolder("sanjak", "Serbia"))
    assert [chapter.holders["sanjak"] for chapter in game.war.story] == [
        "Turkey",
        "Turkey",
        "Serbia",
    ]
    assert "Land gained: Sanjak." in fortunes(game.war, game.war.nation("Serbia"))
    game(SetFriends(("Turkey", "League"), True))
    assert not game.war.is_contested("uskub")


def test_table_losses_come_back_as_men_to_the_right_armies_once(game):
    game(CorrectArmy("Serbia-2", "2nd Army", 11_000, "uskub", False))
    game(March("Serbia-1", "uskub"))
    game(GiveBattle("Open Battle", ("Serbia-1", "Serbia-2", "Turkey-2")))
    clash = game.war.clashes[0].id
    game(SendToTable(clash))
    assert [unit.stands for unit in game.battle.units] == [20, 5, 20]
    game(Detach(NOW, "Turkey-2", SetUnit(NOW, "Turkey", "Guns", "Artillery", "Rockets", 4)))
    guns = game.battle.units[-1].id
    for losses in (
        ("Serbia-2", "destroyed", 5),
        ("Serbia-1", "fled", 9),
        (guns, "surrendered", 2),
        ("Turkey-2", "destroyed", 1),
    ):
        game(RemoveStands(NOW, *losses))
    game(Amend(change_from("range", "Rifles", 18)))
    with pytest.raises(NonsenseError, match="still being fought"):
        game(SettleClash(clash, {}))
    game(EndBattle(NOW, "Turkey"))
    losses = table_losses(game.game, game.war.clashes[0])
    assert losses == {"Serbia-1": 0, "Serbia-2": 11_000, "Turkey-2": 7_500}
    game(SettleClash(clash, losses))
    assert [(a.men, a.halted) for a in game.war.armies_in("uskub")] == [
        (42_500, True),
        (50_000, False),
    ]
    assert game.game.rules().book.weapon("Rifles").range == 18
    with pytest.raises(NonsenseError, match="has been settled"):
        game(SettleClash(clash, losses), allow=True)


def test_the_war_ends_after_its_last_move_unless_the_umpire_adds_one():
    game = Play("war", replace(SECOND, moves=1))
    game(EndMove(NOW))
    with pytest.raises(NonsenseError, match="is over"):
        game(EndMove(NOW))
    game(AddMove(NOW))
    assert (move_words(game.war), game.war.over) == ("Move 2 of 2", False)


def outcomes(seed):
    rng, game = Random(seed), Play("war", FIRST).game
    for _ in range(250):
        with suppress(IndexError, *chaos.REFUSALS):
            outcome = play(
                game, rng.choice(chaos.in_war(rng, game.war, edits=False))(), chaos.hearing(rng)
            )
            game = outcome.game
            yield outcome


@settings(max_examples=40)
@given(st.integers(0, 2**32))
def test_men_are_conserved_except_by_recorded_losses_and_recruits(seed):
    men = sum(army.men for army in FIRST.armies)
    for outcome in outcomes(seed):
        men += sum(event.men for event in outcome.events if isinstance(event, Recruited))
        men -= sum(event.men for event in outcome.events if isinstance(event, MenLost))
        assert sum(army.men for army in outcome.game.war.armies) == men


@settings(max_examples=40)
@given(st.integers(0, 2**32))
def test_no_card_is_in_two_hands(seed):
    for outcome in outcomes(seed):
        war = outcome.game.war
        assert Counter(card for hand in war.hands.values() for card in hand) <= Counter(war.cards)
        assert all(
            Counter(played) <= Counter(war.hands.get(n, ())) for n, played in war.played.items()
        )


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("halted", ["Serbia-1", "Serbia-2"])
def test_a_halted_army_may_defend_but_neither_start_nor_join_an_attack(game, kind, halted):
    for command in (March("Serbia-1", "uskub"), March("Serbia-2", "uskub"), LoseMen(halted, 500)):
        game(command, allow=True)
    attack = GiveBattle(kind, ("Serbia-1", "Serbia-2", "Turkey-2"))
    with pytest.raises(IllegalError, match=r"^Serbia's \w+ Army may only defend while halted\.$"):
        game(Propose(NOW, "Serbia", kind, attack, VIABLE))
    before = game.game
    game(GiveBattle(kind, ("Turkey-2", "Serbia-1", "Serbia-2")))
    game.game = before
    game(attack, allow=True)
    assert game.war.clashes[0].armies == attack.armies


def test_a_written_attack_by_a_halted_army_is_objected_to_and_calls_on_no_halted_friend(game):
    for command in (March("Serbia-1", "uskub"), March("Serbia-2", "uskub"), LoseMen("Serbia-1", 5)):
        game(command, allow=True)
    game(QueueOrders(NOW, tuple(WrittenOrder("Serbia", "fight", f"Serbia-{n}") for n in (1, 2))))
    halted, free = (JudgeOrder(queued.id, "Attack", VIABLE) for queued in game.war.queue)
    with pytest.raises(IllegalError, match="may only defend"):
        game(halted)
    game(free)
    assert game.war.clashes[0].armies == ("Serbia-2", "Turkey-2")


@pytest.mark.parametrize(("moves_since", "joins"), [(0, ("Turkey-1",)), (1, ())])
def test_a_written_attack_takes_in_a_defender_that_its_writer_could_not_see(
    game, moves_since, joins
):
    game(March("Serbia-1", "uskub"))
    game(March("Turkey-1", "uskub"), allow=True)
    for _ in range(moves_since):
        game(EndMove(NOW))
    game(QueueOrders(NOW, (WrittenOrder("Serbia", "fight", "Serbia-1", others=("Turkey-2",)),)))
    game(JudgeOrder(game.war.queue[0].id, "Attack", VIABLE))
    assert game.war.clashes[0].armies == ("Serbia-1", "Turkey-2", *joins)


@pytest.mark.parametrize("men", [80_000, 3_000, 130_000])
def test_an_army_of_any_size_begins_a_campaign_free_to_march(men):
    game = Play("war", replace(own_war(), options=WarOptions()))
    game(RaiseArmies((NewArmy("Redland", "The West", men),)))
    game(RaiseArmy("blue", men, "east"))
    for army in game.war.armies:
        game(March(army.id, "frontier"))
    assert {army.place for army in game.war.armies} == {"frontier"}
    game(EndMove(NOW))
    game(RaiseArmy("blue", men, "east"))
    assert game.war.armies[-1].halted


def test_a_scenario_says_which_armies_begin_halted():
    game = Play("war", own_war())
    game(RaiseArmies((NewArmy("", "The West", 80_000), NewArmy("", "The East", 3_000))))
    game(CorrectArmy(game.war.armies[1].id, "Garrison", 3_000, "east", halted=True))
    (war,) = read_scenarios(write_scenario("Ours", game.war, None)).wars
    assert [(army.men, army.halted) for army in war.armies] == [(80_000, False), (3_000, True)]


@pytest.mark.parametrize(
    ("picture", "pasted", "left"),
    [
        (True, ["Austria", "Prussia"], ["Austria", "Prussia"]),
        (True, ["Austria"], ["Austria"]),
        (True, ["Redland", "Prussia"], ["Redland", "Prussia"]),
        (True, ["Redland"], ["Redland", "Blueland"]),
        (False, ["Austria", "Prussia"], ["Austria", "Prussia"]),
        (False, ["Austria"], ["Redland", "Blueland", "Austria"]),
    ],
)
def test_the_opening_nations_give_way_to_pasted_ones_unless_in_use(picture, pasted, left):
    game = Play("war", own_war())
    if picture:
        game(SetPicture(Picture("scan", (2000, 2000))))
        game(SetPlace("The Frontier", at=(500, 500)))
    game(RaiseArmies(tuple(NewArmy(nation, "The Frontier", 50_000) for nation in pasted)))
    assert [nation.name for nation in game.war.nations] == left


def test_pasted_holders_replace_the_opening_nations_on_a_picture_but_not_one_given_aims():
    game = Play("war", own_war())
    game(SetNation("Blueland", "Blue", aims="Survive", id="blue"))
    game(SetPicture(Picture("scan", (2000, 2000))))
    game(ChartPlaces((NewPlace("Linz", holder="Austria"),)))
    assert [nation.name for nation in game.war.nations] == ["Blueland", "Austria"]


def test_a_beaten_army_that_is_gone_cannot_stand_fast(game):
    game.game = replace(game.game, war=replace(game.war, beaten=("Serbia-1",)))
    game(LoseMen("Serbia-1", game.war.army("Serbia-1").men))
    with pytest.raises(NonsenseError, match="not in this game"):
        game(StandFast("Serbia-1"))
