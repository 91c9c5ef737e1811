"""Commands picked at random, sensible or not, for the property tests."""

from dataclasses import replace
from itertools import count
from random import Random
from typing import get_args

from companion.games.battle import arguments, combat, lifecycle, roster, turns
from companion.games.battle.movement import MoveForce, MoveUnit
from companion.games.battle.rosters import DealOut
from companion.games.core.flow import Hearing, play
from companion.games.core.opening import RenameGame, begin, open_game
from companion.games.effects.amending import Amend, Repeal
from companion.games.effects.morale import BreakMorale, CallMoraleTest, GradeMorale
from companion.games.effects.sharing import AdoptRules, HouseRule
from companion.games.effects.status import SingleOut, SwitchTag
from companion.games.loose.judging import AssessProposal, JudgeArgument
from companion.games.loose.rolls import FireVolley, MoveTroops, RollSaves
from companion.games.refusals import IllegalError
from companion.games.state.argued import SPOKEN, Reason, Reasoning
from companion.games.state.battle import FATES, Attack, BattleOptions, MoraleToTest
from companion.games.state.orders import Consequence, WrittenOrder
from companion.games.state.rosters import ListedUnit, Roster
from companion.games.state.war import Picture, WarOptions
from companion.games.war import (
    cards,
    charting,
    clashes,
    debrief,
    held,
    holdings,
    marching,
    moves,
    muster,
    quick_battles,
    setup,
    short_handed,
    strength,
    terms,
)
from companion.games.war import orders as written
from companion.games.war.floor.chair import ChooseMethod, GiveFloor, PutAside
from companion.games.war.floor.countdown import SetCountdown
from companion.games.war.floor.reasons import AddReason, CountSpoken, StrikeReason, WeighReason
from companion.games.war.floor.votes import CastVote
from companion.games.war.follow_ups import FollowUp
from companion.games.war.notes import SendNote
from companion.games.war.proposals import Propose, Proposed
from companion.games.war.revealing import Reveal, secrets_in
from companion.games.war.rivals import JudgeRival, SettleRivals
from companion.games.war.situation import facts, markers, tracks
from companion.rules import PRINTED, NonsenseError, Verdict
from companion.rules.amendments import DURATIONS, EVERYONE
from companion.rules.armies import reorganise, usual_split
from companion.rules.changes import change_from
from companion.rules.dice import ScriptedDice
from companion.rules.methods import FAULTY_REASONS, METHODS, Finding
from companion.scenarios.built_in import own_war, scenarios
from tests.games.playing import NOW, aimed

REFUSALS = (NonsenseError, IllegalError)
GRADES = [grade.name for grade in PRINTED.grades]
CHANGES = [
    change_from("range", "Rifles", 18.5), change_from("bonus", "all rolls", 1), change_from("tag", "Hidden"),
    change_from("movement", "Cavalry", 2, -1), change_from("dice", "Rifles", 2), change_from("arguments", "", 2),
    change_from("troop", "Camels", 1), change_from("weapon", "Slings", 4), change_from("hit", "Rifles", 5),
    change_from("grade", "Weak", 4), change_from("words", "<b>Night</b> falls"),
]  # fmt: skip
BRIGADE = Roster(
    "Brigade",
    (ListedUnit("Foot", "Infantry", "Rifles", 6), ListedUnit("Horse", "Cavalry", "Bows", 2)),
)
OPENINGS = {
    "battles": open_game("Battles", "battles"),
    "scenario": open_game("Balkans", "war", scenarios()["First Balkan War"]),
    "own war": open_game("Ours", "war", own_war()),
}


def random_game(opening, seed, steps):
    """Each command that was tried, with its outcome or its refusal."""
    rng, game = Random(seed), begin(opening)[-1].game
    for _ in range(steps):
        tried = command(rng, game)
        try:
            outcome = play(game, tried, hearing(rng))
        except REFUSALS as refusal:
            yield tried, refusal
        else:
            game = outcome.game
            yield tried, outcome


def hearing(rng):
    dice = ScriptedDice(rng.randint(1, 6) for _ in count())
    return Hearing(dice, rng.random() < 0.3, lambda: f"{rng.getrandbits(48):012x}")


def command(rng, game):
    makers = loose(rng, game)
    if game.kind != "quick":
        makers += in_battle(rng, game.battle) if game.battle else between_battles(rng)
    if game.war:
        makers += in_war(rng, game.war) * 3
    while True:
        try:
            return aimed(rng.choice(makers)(), game)
        except IndexError:  # nothing of that kind to choose from
            continue


def loose(rng, game):
    def house_rules():
        changes = rng.sample(CHANGES, rng.randint(0, 3))
        return tuple(HouseRule(each, rng.choice(["this battle", "for good"])) for each in changes)

    return [
        lambda: MoveTroops(("Infantry", "Aircraft"), rng.randint(1, 2), rng.randint(-2, 2)),
        lambda: FireVolley(rng.randint(1, 20)),
        lambda: RollSaves(NOW, rng.randint(1, 3), rng.choice(["", *GRADES])),
        lambda: JudgeArgument(rng.choice(GRADES)),
        lambda: AssessProposal(Finding(rng.choice(list(Verdict)))),
        lambda: Amend(rng.choice(CHANGES)),
        lambda: Repeal(rng.choice(game.effects).id),
        lambda: rng.choice([RenameGame(f"Game {rng.randint(1, 3)}"), AdoptRules(house_rules())]),
    ]


def between_battles(rng):
    seats = (("Red", "Red"), ("Blue", "Blue"), ("Green", rng.choice(["Red", "Green"])))
    return [
        lambda: lifecycle.StartBattle(seats, rng.choice(list(lifecycle.PRESETS))),
        lambda: lifecycle.StartBattle(seats, rosters=(BRIGADE, None, BRIGADE)),
        lambda: lifecycle.NextBattle(NOW),
    ] * 2


def in_battle(rng, battle):
    def player():
        return rng.choice(battle.players)

    def unit():
        return rng.choice(battle.units)

    def target():
        return battle.target_of(unit()) if battle.units and rng.random() < 0.8 else player().target

    def set_unit(unit_id=""):
        return roster.SetUnit(
            NOW,
            player().id,
            f"Unit {rng.randint(1, 9)}",
            "Cavalry",
            "Bows",
            rng.randint(1, 9),
            unit_id,
        )

    often = [
        lambda: turns.NextPlayer(NOW),
        lambda: arguments.Argue(NOW, player().id),
        lambda: arguments.GradeArgument(NOW, rng.choice(GRADES)),
        lambda: combat.MakeAttack(NOW, Attack(target(), target(), rng.randint(1, 12))),
        lambda: combat.SaveHits(NOW, rng.randint(1, 2), rng.choice(["", *GRADES])),
        lambda: Amend(
            rng.choice(CHANGES),
            rng.choice([EVERYONE, target()]),
            rng.choice(DURATIONS),
            rng.choice(battle.unclaimed),
        ),
    ]
    if isinstance(battle.pending, MoraleToTest):
        often += [
            lambda: GradeMorale(battle.pending, rng.choice(GRADES)),
            lambda: BreakMorale(battle.pending, rng.random() < 0.3),
        ]
    return often * 4 + [
        lambda: MoveUnit(NOW, unit().id, by_stand=rng.random() < 0.3),
        lambda: MoveForce(NOW, rng.random() < 0.5),
        lambda: CallMoraleTest(NOW, unit().id),
        lambda: SwitchTag(NOW, unit().id, rng.choice(["Hidden", "Spotted"]), rng.random() < 0.7),
        lambda: SingleOut(NOW, Amend(rng.choice(CHANGES), battle.target_of(unit()))),
        lambda: arguments.MendLosses(NOW, unit().id, *(rng.randint(0, 2) for _ in FATES)),
        lambda: arguments.RemoveStands(
            NOW, unit().id, rng.choice(FATES), rng.randint(1, 4), rng.random() < 0.3
        ),
        lambda: arguments.GiveBackArgument(NOW, player().id),
        lambda: arguments.LetStand(rng.choice(battle.unclaimed)),
        lambda: turns.TickOff(NOW, unit().id),
        lambda: turns.SetOrder(NOW),
        lambda: roster.SetPlayer(
            NOW, rng.choice(lifecycle.COLOURS), player().side, rng.choice(["", player().id])
        ),
        lambda: roster.Leave(NOW, player().id),
        set_unit,
        lambda: set_unit(unit().id),
        lambda: roster.Detach(NOW, unit().id, set_unit()),
        lambda: DealOut(NOW, unit().id, BRIGADE),
        lambda: roster.RemoveUnit(NOW, unit().id),
        lambda: roster.SetOptions(NOW, BattleOptions(*(rng.random() < 0.5 for _ in range(4)))),
        lambda: lifecycle.EndBattle(NOW, rng.choice(["", *battle.sides])),
    ]


def consequence(rng, war):
    situation, kind = war.situation, rng.choice(get_args(Consequence.__annotations__["kind"]))
    subjects = {
        "end of a fact": situation.facts,
        "track": situation.tracks,
        "marker": situation.markers if rng.random() < 0.5 else (),
        "end of a marker": situation.markers,
    }.get(kind, war.nations)
    subject = rng.choice(subjects).id if subjects and kind != "fact" else ""
    words = rng.choice(["", "League"]) if kind == "side" else f"Treaty {rng.randint(1, 99)}"
    return Consequence(kind, subject, words, rng.randint(-3, 3), rng.choice(war.places).id)


def consequences(rng, war):
    return tuple(consequence(rng, war) for _ in range(rng.randint(0, 2)))


def reasons(rng, war):
    def reason():
        by, fact = rng.choice(war.nations).id, rng.choice([None, *war.situation.true_in(war.move)])
        text, cites = (fact.text, fact.id) if fact else ("It is late", "")
        return Reason(text, rng.choice(["", by]), rng.random() < 0.5, cites, rng.random() < 0.5)

    return tuple(reason() for _ in range(rng.randint(0, 3)))


def knowers(rng, war):
    return rng.choice([None, None, (), (rng.choice(war.nations).id,)])


def finding(rng):
    if rng.random() < 0.15:
        return Finding(faulty_on=rng.randint(1, 2))
    method = rng.choice(list(METHODS))
    given = {
        FAULTY_REASONS: {"verdict": rng.choice(list(Verdict))},
        "strength": {"grade": rng.choice(GRADES)},
        "pros and cons": {"given": (rng.randint(0, 5), rng.randint(0, 3))},
        "leverage": {"given": (rng.randint(0, 1),)},
        "vote": {"given": tuple(rng.randint(1, 5) for _ in range(rng.randint(1, 4)))},
    }[method]
    return Finding(method=method, allows=rng.choice([None, None, None, True, False]), **given)


def in_the_debrief(rng, war):
    """It seldom begins, since it leaves no secrets to keep."""
    if not war.debrief and rng.random() < (0.5 if war.over else 0.15):
        return debrief.BeginDebrief()
    if rng.random() < 0.4:
        return debrief.TurnDebrief(rng.choice([None, 99, *debrief.pages(war)]))
    nation = rng.choice(war.nations)
    aim = rng.choice(debrief.aims_of(nation))
    return debrief.JudgeAim(nation.id, aim, rng.choice(["met", "partly met", "not met"]), "Luck")


def in_the_situation(rng, war):
    situation, owner = war.situation, rng.choice(["", rng.choice(war.nations).id])

    def any_id(things):
        return rng.choice(["", *(thing.id for thing in things)])

    return [
        lambda: tracks.SetTrack(
            f"Unrest {rng.randint(1, 3)}",
            -3,
            3,
            0,
            owner,
            rng.randint(-1, 1),
            any_id(situation.tracks),
        ),
        lambda: tracks.MoveTrack(any_id(situation.tracks), rng.randint(-4, 4)),
        lambda: tracks.RemoveTrack(any_id(situation.tracks)),
        lambda: facts.SetFact(
            f"Rumour {rng.randint(1, 99)} is true",
            owner,
            rng.choice([0, war.move + 1]),
            any_id(situation.facts),
        ),
        lambda: FollowUp(
            NOW,
            rng.choice([d.event.id for d in war.deeds if isinstance(d.event, Proposed)]),
            rng.choice(["", "It rained"]),
            consequences(rng, war),
        ),
        lambda: facts.EndFact(any_id(situation.facts), rng.random() < 0.8),
        lambda: facts.RemoveFact(any_id(situation.facts)),
        lambda: markers.SetMarker(
            "Depot", rng.choice(war.places).id, owner, any_id(situation.markers)
        ),
        lambda: SendNote(rng.choice(war.nations).id, "Hold the bridge", rng.random() < 0.5),
        lambda: markers.RemoveMarker(any_id(situation.markers)),
        lambda: facts.SetFact("A spy is abroad", known_to=knowers(rng, war)),
    ]


def on_the_floor(rng, war):
    if not (debate := war.floor):
        return []

    def key(among):
        return rng.choice(among).key

    def judged():
        given = replace(finding(rng), method=debate.method, verdict=Verdict.VIABLE, grade=GRADES[0])
        return written.JudgeOrder(debate.id, "As debated", given)

    return [
        *[lambda: AddReason(debate.id, rng.choice(reasons(rng, war)))] * 3,
        *[lambda: CastVote(debate.id, rng.choice(war.nations).id, rng.randint(1, 5))] * 3,
        lambda: WeighReason(debate.id, key(debate.reasons), rng.random() < 0.8),
        lambda: StrikeReason(debate.id, key(debate.reasons)),
        lambda: StrikeReason(debate.id, key(debate.struck), out=False),
        lambda: CountSpoken(debate.id, rng.choice([True, False, None])),
        lambda: ChooseMethod(debate.id, rng.choice([*METHODS, "vote"])),
        lambda: rng.choice([PutAside(debate.id), SetCountdown(rng.choice([0, 90]), 1_000)]),
        judged,
    ]


def in_war(rng, war, *, edits=True):
    def army():
        return rng.choice(war.armies)

    def nation():
        return rng.choice(war.nations).id

    def place():
        return rng.choice(war.places).id

    def card():
        return rng.choice(list(war.cards)[:4])

    def reorganisation():
        armies = list({each.id: each for each in (army(), army())[: rng.randint(1, 2)]}.values())
        men = [each.men for each in armies]
        into = usual_split(*men) if len(men) == 1 else reorganise(*men)
        return strength.Reorganise(tuple(each.id for each in armies), tuple(into))

    def settlement():
        clash = rng.choice(war.clashes)
        return clashes.SettleClash(
            clash.id, {a: rng.choice([0, 2_500, 25_000]) for a in clash.armies}
        )

    def proposal():
        order = rng.choice(orders)()
        laid = Reasoning(card(), card(), (card(),)) if rng.random() < 0.2 else SPOKEN
        return Propose(
            NOW, nation(), "Something", order, Finding(rng.choice(list(Verdict)[:3])), laid
        )

    def any_proposal():
        return Propose(
            NOW,
            nation(),
            "Anything",
            rng.choice(orders)() if rng.random() < 0.2 else None,
            finding(rng),
            words=rng.choice([SPOKEN, Reasoning(f"Strike {rng.randint(1, 99)}", "Trade stops")]),
            reasons=reasons(rng, war),
            consequences=consequences(rng, war),
            known_to=knowers(rng, war),
        )

    def written_order():
        force, kind = army(), rng.choice(["march", "rest", "other"])
        return WrittenOrder(force.nation, kind, force.id, place() if kind == "march" else "")

    orders = [
        lambda: marching.March(
            rng.choice(war.forces).id, place(), rng.choice(list(marching.REACH))
        ),
        lambda: marching.Land(army().id, place()),
        lambda: strength.Rest(army().id),
        lambda: strength.Recruit(army().id, rng.choice([1, 5_000, 90_000])),
        lambda: strength.LoseMen(army().id, rng.choice([1, 5_000, 25_000])),
        lambda: clashes.GiveBattle("Ambush", (army().id, army().id, army().id)),
        reorganisation,
        lambda: None,
    ]
    moving = [
        *[proposal] * 8,
        *[any_proposal] * 4,
        *[lambda: JudgeRival(proposal())] * 3,
        lambda: JudgeRival(any_proposal()),
        lambda: SettleRivals(NOW),
        lambda: Reveal(rng.choice(secrets_in(war)).id),
        lambda: GiveFloor(
            NOW,
            rng.choice([written_order(), *(queued.id for queued in war.queue)]),
            rng.choice(["", "vote", "pros and cons"]),
        ),
        *on_the_floor(rng, war),
        lambda: in_the_debrief(rng, war),
        *[lambda: cards.PickCard(NOW, nation(), card())] * 4,
        lambda: cards.EndPicking(NOW, nation()),
        lambda: cards.ReturnCard(NOW, nation(), card()),
        lambda: cards.SetCopies(card(), rng.randint(0, 5)),
        lambda: clashes.SendToTable(rng.choice(war.clashes).id),
        settlement,
        lambda: quick_battles.SettleQuickly(rng.choice(war.clashes).id),
        lambda: quick_battles.StandFast(rng.choice(war.beaten)),
        lambda: written.QueueOrders(NOW, (written_order(),)),
        lambda: written.JudgeOrder(
            rng.choice(war.queue).id,
            "As written",
            Finding(rng.choice(list(Verdict)[:3])),
            instead=written_order() if rng.random() < 0.3 else None,
        ),
        lambda: written.WithdrawOrder(rng.choice(war.queue).id),
        lambda: held.HoldProposal(
            NOW, replace(order := written_order(), known_to=order.known_to or ())
        ),
        lambda: written.JudgeOrder(
            rng.choice(war.held).id, "As held", Finding(next(iter(Verdict)))
        ),
        lambda: marching.Retreat(army().id, place()),
        lambda: holdings.SetHolder(rng.choice([*war.offers, place()]), nation()),
        lambda: holdings.SetFriends(("League", "Turkey"), rng.random() < 0.3),
        lambda: rng.choice([moves.EndMove(NOW), moves.AddMove(NOW), moves.SetPickingOrder(NOW)]),
        lambda: rng.choice(in_the_situation(rng, war))(),
        lambda: rng.choice(in_the_situation(rng, war))(),
        lambda: terms.SetTerms(
            WarOptions(
                rng.random() < 0.5,
                rng.random() < 0.5,
                rng.choice([0, 2_500]),
                army_classes=rng.random() < 0.5,
                halting=rng.random() < 0.7,
            ),
            war.moves,
            war.starts,
            rng.choice([None, "", "A dry year.\n\nThe river is low."]),
        ),
    ]
    mendings = [
        lambda: muster.RaiseArmy(nation(), rng.choice([20_000, 130_000]), place()),
        lambda: muster.CorrectArmy(army().id, "Guard", 40_000, place(), False),
        lambda: muster.SetNavy(nation(), place()),
        lambda: muster.Disband(rng.choice(war.forces).id),
        lambda: setup.SetNation(
            f"Nation {rng.randint(1, 3)}", rng.choice(["", "League"]), id=rng.choice(["", nation()])
        ),
        lambda: setup.RemoveNation(nation()),
        lambda: short_handed.HandToApp((nation(), nation()), rng.random() < 0.7),
        lambda: short_handed.SetUmpire(rng.random() < 0.5),
        lambda: setup.SetPlace(f"Place {rng.randint(1, 3)}", rng.random() < 0.3),
        lambda: setup.RemovePlace(place()),
        lambda: charting.ChartPlaces(
            (charting.NewPlace("Linz", routes=("Graz",)), charting.NewPlace("Graz"))
        ),
        lambda: charting.SetPicture(rng.choice([None, Picture("0" * 24, (1200, 900))])),
        lambda: cards.SetCardKinds((*list(war.cards.items())[: rng.randint(3, 30)], ("Plague", 2))),
        lambda: charting.MovePlace(place(), (rng.randint(0, 900), rng.randint(0, 900))),
        lambda: charting.JoinPlaces(place(), place(), rng.random() < 0.5),
        lambda: muster.RaiseArmies(
            (muster.NewArmy("Nation 1", rng.choice(war.places).name, 30_000),)
        ),
    ]
    return moving + [lambda: rng.choice(mendings)()] * edits
