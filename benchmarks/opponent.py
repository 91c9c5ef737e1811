"""How well the app plays each side of each scenario. It needs no browser. See docs/performance.md."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from statistics import mean

from benchmarks.random_player import SeededWar
from companion.games.state.war import War
from companion.opponent.wants import wanted_by
from companion.scenarios.built_in import scenarios

LEAST_BETTER, MOST_WORSE = 0.8, 0.1


def wants_by_side(war: War) -> dict[str, set[str]]:
    wants: dict[str, set[str]] = {}
    for nation in war.at_war:
        wants.setdefault(nation.side, set()).update(wanted_by(war, nation.id))
    return wants


def places_won(scenario: str, seed: int, app_sides: frozenset[str]) -> dict[str, int]:
    """How many of its wanted places each side holds when the war ends."""
    start = scenarios()[scenario]
    nations = [nation.id for nation in start.at_war if nation.side in app_sides]
    end = SeededWar(start, seed, nations).to_the_end().the_war
    holders = {place: end.nation(nation).side for place, nation in end.holders.items()}
    return {
        side: sum(holders.get(place) == side for place in places)
        for side, places in wants_by_side(start).items()
    }


def report(scenario: str, wars: int, against: str, pool: ProcessPoolExecutor) -> bool:
    """Prints a row for each side, and says whether any misses the target."""
    wants, played = (
        wants_by_side(scenarios()[scenario]),
        dict[frozenset[str], list[dict[str, int]]](),
    )

    def held(side: str, app_sides: frozenset[str]) -> list[int]:
        if app_sides not in played:
            jobs = pool.map(places_won, repeat(scenario), range(wars), repeat(app_sides))
            played[app_sides] = list(jobs)
        return [won[side] for won in played[app_sides]]

    missed, everyone = False, frozenset(wants)
    for side, places in wants.items():
        others = everyone - {side} if against == "app" else frozenset[str]()
        by_app, at_random = held(side, others | {side}), held(side, others)
        pairs = list(zip(by_app, at_random, strict=True))
        more, fewer = mean(a > b for a, b in pairs), mean(a < b for a, b in pairs)
        misses, all_app = more < LEAST_BETTER or fewer > MOST_WORSE, held(side, everyone)
        missed |= misses
        print(
            f"| {scenario} | {side} | {len(places)} | {mean(by_app):.1f} | {mean(at_random):.1f} "
            f"| {more:.1%} | {fewer:.1%}{' MISSED' * misses} | {mean(all_app):.1f} "
            f"| {mean(2 * n >= len(places) for n in all_app):.0%} "
            f"| {mean(n == len(places) for n in all_app):.0%} |",
            flush=True,
        )
    return missed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wars", type=int, default=200, choices=range(1, 10_001), metavar="N")
    parser.add_argument(
        "--against", default="random", choices=("random", "app"), help="who plays the other sides"
    )
    options = parser.parse_args()
    print(
        "| Scenario | Side | Wants | The app holds | Random holds | More | Fewer "
        "| All by the app: holds | Half or more | All |\n" + "|---" * 10 + "|"
    )
    with ProcessPoolExecutor() as pool:
        armed = [name for name, war in scenarios().items() if war.armies]
        return sum(report(name, options.wars, options.against, pool) for name in armed) > 0


if __name__ == "__main__":
    sys.exit(main())
