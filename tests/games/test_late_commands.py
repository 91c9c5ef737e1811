"""A command names its moment, so one that arrives late is refused and lands on nothing else."""

import pytest

from companion.games.battle.arguments import Argue, GradeArgument, RemoveStands
from companion.games.battle.combat import MakeAttack, SaveHits
from companion.games.battle.lifecycle import EndBattle, NextBattle, StartBattle
from companion.games.battle.turns import NextPlayer
from companion.games.effects.amending import Amend
from companion.games.loose.rolls import FireVolley, RollSaves
from companion.games.state.battle import Attack
from companion.games.war.cards import PickCard
from companion.games.war.moves import AddMove, EndMove, SetPickingOrder
from companion.games.war.proposals import Propose
from companion.games.war.strength import Rest
from companion.rules.changes import Tag
from companion.rules.errors import NonsenseError
from companion.rules.methods import Finding
from companion.rules.verdicts import Verdict
from companion.scenarios.built_in import scenarios
from tests.games.playing import NOW, Play, aimed


def battle():
    game = Play("battles")
    game(StartBattle())
    return game


def attack(game):
    red, _, _, blue, *_ = map(game.battle.target_of, game.battle.units)
    return MakeAttack(NOW, Attack(red, blue, 3))


def refused(game, command, reason):
    before = game.game
    with pytest.raises(NonsenseError, match=reason):
        game(command, *[6] * 9, allow=True)
    assert game.game == before


def test_a_second_next_player_or_a_move_from_the_last_go_does_not_pass():
    game = battle()
    onward, shot = aimed(NextPlayer(NOW), game.game), aimed(attack(game), game.game)
    case = Argue(game.battle.go, game.battle.active)
    tag = Amend(Tag("Hidden"), duration="this turn", go=game.battle.go)
    game(onward)
    for late in (onward, shot):
        refused(game, late, "moved on to Blue")
    game(NextPlayer(NOW))
    for late in (onward, shot, case, tag):
        refused(game, late, "meant for another turn. It is now turn 2")


def test_a_grade_is_for_the_hits_or_the_argument_that_the_judge_saw():
    game = battle()
    game(attack(game), 6, 6, 6)
    saves = SaveHits(game.battle.pending, 1, "Weak")
    game(Argue(NOW, game.battle.players[1].id))
    grade = GradeArgument(game.battle.pending, "Stupid")
    refused(game, saves, "Settle the argument of Blue first")
    game(grade, 1)
    game(Argue(NOW, game.battle.players[0].id))
    refused(game, grade, "graded since")
    game(GradeArgument(NOW, "Stupid"), 1)
    game(saves, 1)
    refused(game, saves, "graded since")


def test_nothing_meant_for_one_battle_lands_in_the_next():
    game = battle()
    ending, loss = (
        EndBattle(game.battle.go),
        RemoveStands(game.battle.go, game.battle.units[0].id, "fled", 1),
    )
    game(ending)
    game(NextBattle(1), 1, 1)
    for late in (ending, loss):
        refused(game, late, "meant for battle 1")
    game(EndBattle(NOW))
    refused(game, NextBattle(1), "battle 2")


def test_loose_saves_are_for_the_volley_that_was_graded():
    game = Play()
    game(FireVolley(2), 6, 6)
    saves = RollSaves(game.game.volley, 2, "Weak")
    game(FireVolley(2), 6, 6)
    refused(game, saves, "hits have changed")


def test_nothing_meant_for_one_move_lands_in_the_next():
    game = Play("war", scenarios()["First Balkan War"])
    game(EndMove(1))
    rest = Propose(1, "Serbia", "Rest", Rest("Serbia-1"), Finding(Verdict.VIABLE))
    for late in (EndMove(1), rest, PickCard(1, "Montenegro", "Rally"), SetPickingOrder(1)):
        refused(game, late, "meant for move 1, and the campaign is in move 2")
    game(AddMove(9))
    refused(game, AddMove(9), "added already")
