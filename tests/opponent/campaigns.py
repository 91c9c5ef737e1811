"""Seeded campaigns of every shape, and whole wars of them with the app in every seat."""

from dataclasses import replace
from random import Random

from benchmarks.random_player import SeededWar
from companion.games.state.forces import Army, Nation, Navy, Place
from companion.games.state.war import War, WarOptions
from companion.games.war.holdings import SetHolder
from companion.games.war.moves import EndMove
from companion.games.war.orders import JudgeOrder
from companion.games.war.short_handed import SetUmpire
from companion.opponent.commands import PickForOthers, PlayOthers, SettleForOthers
from companion.rules.methods import Finding
from companion.rules.verdicts import Verdict
from companion.scenarios.built_in import scenarios
from companion.scenarios.files import usual_cards

BUILT_IN = [war for war in scenarios().values() if war.armies]


def own_campaign(seed):
    rng = Random(seed)
    classes, charted = rng.random() < 0.5, rng.random() < 0.8
    ids = [f"p{n}" for n in range(rng.randint(1, 9))]
    roads = {frozenset((p, rng.choice(ids))) for p in ids * 2 if charted}
    places = [
        Place(
            p,
            f"Shire {p[1]}",
            borders=tuple(q for q in ids if q != p and {p, q} in roads),
            seas=tuple(rng.sample(["s0", "s1"], rng.randint(0, 1))),
        )
        for p in ids
    ]
    places += [Place("s0", "Gulf", True, ("s1",)), Place("s1", "Narrows", True, ("s0",))]
    sides = ["A", "B", *rng.choices(["A", "B", "C", ""], k=rng.randint(0, 3))]
    nations = [
        Nation(f"n{n}", f"Realm {n}", side, rng.choice([3, 5, 12, 20]))
        for n, side in enumerate(sides)
    ]
    sizes = [100_000, 50_000, 25_000, 35_000, 5_000] if classes else [1, 900, 12_000, 150_000]
    options = WarOptions(
        consecutive_rests=rng.random() < 0.3,
        remnant_rests=rng.random() < 0.3,
        men_per_stand=rng.choice([0, 2_500]),
        army_classes=classes,
        halting=rng.random() < 0.6,
        rests_needed=rng.randint(1, 3),
        one_proposal=rng.random() < 0.2,
    )
    return War(
        tuple(nations),
        tuple(places),
        tuple(
            Army(f"{n.id}-{k}", n.id, f"Corps {k}", rng.choice(sizes), rng.choice(ids))
            for n in nations
            for k in range(rng.randint(0, 3))
        ),
        tuple(Navy(f"{n.id}-navy", n.id, "Navy", "s0") for n in nations if rng.random() < 0.4),
        {p: rng.choice(nations).id for p in ids if rng.random() < 0.8},
        cards=rng.choice([{}, usual_cards(), {"Wild Card": 6, "Plague": 30, "Normal March": 2}]),
        moves=4,
        options=options,
        friendly_sides=rng.choice([(), (), (("A", "C"),)]),
    ).check()


def played(war, seed, *, cards=False, umpire=False):
    """Any objection raises, since nothing is allowed anyway."""
    game = SeededWar(replace(war, moves=min(war.moves, 6)), seed, [n.id for n in war.nations])
    game.do(SetUmpire(umpire))
    while not game.war.over:
        move = game.war.move
        if cards:
            game.do(PickForOthers(move, seed + move))
        game.do(PlayOthers(move, seed + move))
        while game.war.queue:
            verdict = game.luck.choice([Verdict.VIABLE, Verdict.ONE_FAULTY])
            game.do(JudgeOrder(game.war.queue[0].id, "As written", Finding(verdict)))
            game.do(SettleForOthers(move))
        game.do(EndMove(move))
        for place, nation in game.war.offers.items():
            game.do(SetHolder(place, nation))
    return game.war
