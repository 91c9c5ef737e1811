"""What the app does in a given position, and how its move sits among the players'."""

from dataclasses import replace
from random import Random

import pytest

from companion.games.battle.lifecycle import EndBattle
from companion.games.state.forces import Army, Nation, Navy, Place
from companion.games.state.game import Game
from companion.games.state.situation import Fact
from companion.games.state.war import War
from companion.games.war.cards import PickCard, cards_in_use
from companion.games.war.clashes import GiveBattle, SendToTable, SettleClash
from companion.games.war.marching import March
from companion.games.war.orders import JudgeOrder, QueueOrders, written_down
from companion.games.war.proposals import Proposed
from companion.games.war.short_handed import HandToApp, SetUmpire, yet_to_play
from companion.opponent import commands
from companion.opponent.commands import PickForOthers, PlayOthers, SettleForOthers
from companion.opponent.player import next_order, retreat_of
from companion.opponent.wants import wanted_by
from companion.rules.methods import Finding
from companion.rules.verdicts import Verdict
from companion.scenarios.built_in import scenarios
from tests.games.playing import NOW, Play

FIRST = scenarios()["First Balkan War"]
OTHERS = ("Montenegro", "Turkey", "Bulgaria", "Greece")
SOUND = [4] * 3  # a die for each reason


def road(red, blue, **army):
    """A - B - C - D, of which Red holds the first two. Each has one army, as (men, place)."""
    places = tuple(
        Place(p, p, borders=tuple(q for q in "ABCD" if abs(ord(p) - ord(q)) == 1)) for p in "ABCD"
    )
    return War(
        (Nation("red", "Red", "Red"), Nation("blue", "Blue", "Blue")),
        places,
        (Army("r", "red", "Foot", *red, **army), Army("b", "blue", "Foot", *blue)),
        holders={"A": "red", "B": "red", "C": "blue", "D": "blue"},
        moves=6,
    )


def orders(war):
    found = (next_order(Game(war=war), "red", Random(seed)) for seed in range(10))
    return {(order.kind, order.place) for order in found}


def alone(war, *apps, umpire=False):
    play = Play("war", war)
    play(HandToApp(apps))
    play(SetUmpire(umpire))
    return play


def test_it_marches_on_what_it_wants():
    assert orders(
        road(
            (50_000, "B"),
            (25_000, "D"),
        )
    ) == {("march", "C")}


def test_it_guards_what_is_threatened():
    assert orders(road((50_000, "A"), (50_000, "C"))) == {("march", "B")}
    assert orders(road((50_000, "B"), (50_000, "C"))) == {("rest", "")}


def test_it_gives_battle_on_good_odds_and_falls_back_from_bad():
    assert orders(road((50_000, "C"), (25_000, "C"))) == {("fight", "")}
    assert orders(road((25_000, "C"), (100_000, "C"))) <= {("march", "B"), ("march", "D")}


def test_it_promises_a_battle_only_on_odds_at_which_it_would_give_one():
    def result(men):
        war = replace(road((men, "B"), (25_000, "C")), holders={"A": "red", "D": "blue"})
        war = replace(war, nations=(replace(war.nations[0], wants=("C",)), war.nations[1]))
        return next_order(Game(war=war), "red", Random(0)).words.result

    assert result(50_000) == "We can bring the enemy to battle"
    assert result(25_000) == "We dispute the province with the enemy"


def test_it_does_not_fight_a_drawn_battle_again_in_the_same_move():
    war = road((100_000, "C"), (25_000, "C"))
    at_home = (Army(f"r{n}", "red", f"Guard {n}", 25_000, "A", marched_in=1) for n in range(3))
    war = replace(war, armies=(*war.armies, *at_home))  # so that it has four proposals
    for seed in range(10):
        play = alone(war, "red", "blue")
        play(PlayOthers(NOW, seed, "red"), *[4] * 9_999)  # nobody hits
        made = [d.event.summary for d in play.war.deeds if isinstance(d.event, Proposed)]
        assert sorted(made) == ["Open Battle", "Skirmish"]


def test_a_halted_army_rests_if_it_is_too_small_to_split():
    assert orders(road((20_000, "A"), (25_000, "D"), halted=True)) == {("rest", "")}
    assert ("split", "") in orders(road((80_000, "A"), (25_000, "D"), halted=True))


def test_its_navy_sails_to_where_it_can_carry_an_army_and_then_carries_it():
    war = road((50_000, "A"), (100_000, "B"))
    coasts = tuple(replace(p, seas=("near",)) if p.id in "AD" else p for p in war.places)
    seas = (Place("near", "Gulf", True, ("far",)), Place("far", "Ocean", True, ("near",)))
    nations = (replace(war.nations[0], wants=("D",)), war.nations[1])
    navy = Navy("n", "red", "Navy", "far")
    play = alone(replace(war, places=coasts + seas, nations=nations, navies=(navy,)), "red")
    play(PlayOthers(NOW, 1), *SOUND * 2)
    assert [force.place for force in play.war.forces_of("red")] == ["D", "near"]


def test_a_beaten_army_retreats_towards_home_and_never_into_enemy_land():
    assert retreat_of(Game(war=road((5_000, "C"), (50_000, "C"))), "r") == "B"
    assert retreat_of(Game(war=road((5_000, "D"), (50_000, "D"))), "r") == ""


def test_a_beaten_army_clings_to_a_wanted_place_only_near_the_end():
    war = road((20_000, "B"), (50_000, "B"))
    assert retreat_of(Game(war=war), "r") == "A"
    assert retreat_of(Game(war=replace(war, move=5)), "r") == ""


def test_it_risks_an_even_battle_only_in_the_last_move():
    war = road((25_000, "C"), (25_000, "C"))
    assert ("fight", "") not in orders(war)
    assert orders(replace(war, move=6)) == {("fight", "")}


def test_wants_come_from_the_war_then_its_scenario_then_the_ruling():
    stored = replace(FIRST, nations=tuple(replace(n, wants=()) for n in FIRST.nations))
    assert wanted_by(stored, "Greece") == ("salonika", "islands", "epirus", "kozani")
    changed = replace(FIRST, nations=tuple(replace(n, wants=("nis",)) for n in FIRST.nations))
    assert wanted_by(changed, "Greece") == ("nis",)
    assert wanted_by(road((1, "A"), (1, "D")), "red") == ("A", "B", "C")


def test_a_move_is_played_once_in_picking_order_and_not_always_alike():
    def move(seed):
        play = alone(FIRST, *OTHERS)
        play(PlayOthers(NOW, seed), *[4] * 400)
        assert yet_to_play(play.war) == () and play(PlayOthers(NOW, seed)) == ""
        made = [deed.event for deed in play.war.deeds if isinstance(deed.event, Proposed)]
        assert tuple(dict.fromkeys(proposed.nation for proposed in made)) == OTHERS
        return tuple((proposed.forces, proposed.summary) for proposed in made)

    assert move(1) == move(1)
    assert len(set(map(move, range(5)))) > 2


def test_with_an_umpire_the_orders_are_queued_and_nothing_moves():
    play = alone(FIRST, *OTHERS, umpire=True)
    play(PlayOthers(NOW, 1))
    assert play.war.armies == FIRST.armies
    assert tuple(dict.fromkeys(queued.order.nation for queued in play.war.queue)) == OTHERS


def test_it_withdraws_an_attack_on_an_army_that_has_marched_away():
    war = road((50_000, "C"), (25_000, "C"))
    play = alone(replace(war, nations=war.nations[::-1]), "red", umpire=True)
    play(QueueOrders(NOW, (written_down("blue", March("b", "D")),)))
    play(PlayOthers(NOW, 1))
    blues, reds = play.war.queue
    assert reds.order.kind == "fight"
    assert "from Red is withdrawn" in play(JudgeOrder(blues.id, "Away", Finding(Verdict.VIABLE)))
    assert play.war.queue == []


def test_it_is_shown_only_its_own_seats_view(monkeypatch):
    war = FIRST.with_situation(facts=(Fact("plot", "Serbia has a plot", known_to=("Serbia",)),))
    views = {}
    monkeypatch.setattr(commands, "next_order", lambda view, n, _: views.update({n: view.war}))
    alone(war, *OTHERS)(PlayOthers(NOW, 1))
    assert tuple(views) == OTHERS
    for nation, seen in views.items():
        assert [n.id for n in seen.nations if n.wants or n.aims] == [nation]
        assert "has a plot" not in repr(seen)


@pytest.mark.parametrize(("apps", "waiting"), [(("red",), 1), (("red", "blue"), 0)])
def test_only_a_clash_with_a_players_army_waits(apps, waiting):
    play = alone(road((100_000, "C"), (25_000, "C")), *apps)
    play(PlayOthers(NOW, 1, "red"), *SOUND, 6, *[1] * 500)
    assert len(play.war.clashes) == waiting
    assert play.war.army("b").place == ("C" if waiting else "D")


def test_beaten_on_the_table_it_retreats_and_the_player_is_not_asked_to():
    def fought(winner):
        play = alone(road((25_000, "C"), (25_000, "C")), "red")
        play(GiveBattle("Open Battle", ("b", "r")))
        clash = play.war.clashes[0].id
        play(SendToTable(clash))
        play(EndBattle(NOW, winner))
        play(SettleClash(clash, {}))
        play(SettleForOthers(NOW))
        return play.war.army("r").place, play.war.beaten

    assert fought("Blue") == ("B", ())
    assert fought("Red") == ("C", ())


def test_it_picks_in_its_turn_or_else_from_what_is_left():
    play = alone(FIRST, *OTHERS)
    play(PickForOthers(NOW, 1))
    assert list(play.war.hands) == ["Montenegro", "Turkey"]

    play = alone(FIRST, *OTHERS)
    play(PickCard(NOW, "Serbia", "Love"))
    play(PlayOthers(NOW, 1), *[4] * 400)
    assert all(play.war.played[nation] for nation in OTHERS)
    play(PickCard(NOW, "Serbia", "Shame"))

    play = alone(FIRST, *OTHERS)
    play(PlayOthers(NOW, 1), *[4] * 400)
    assert not cards_in_use(play.war)
