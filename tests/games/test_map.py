"""The drawing and the rules must agree."""

from collections import defaultdict
from itertools import combinations

import pytest

from companion.scenarios.built_in import scenarios
from companion.scenarios.drawing import drawing, edges

WARS = [war for war in scenarios().values() if war.map]
FINGER_WIDE = 15  # in the drawing's units: a shorter edge could not be seen


def shared_lengths(map_):
    owners = defaultdict(set)
    for name, rings in map_.shapes.items():
        for ring in rings:
            for edge in edges(ring):
                owners[frozenset(edge)].add(name)
    lengths = defaultdict(float)
    for ((ax, ay), (bx, by)), names in owners.items():
        for pair in combinations(names, 2):
            lengths[frozenset(pair)] += abs(complex(ax - bx, ay - by))
    return lengths


@pytest.mark.parametrize("war", WARS, ids=lambda war: war.scenario)
def test_shared_edges_and_crossings_are_exactly_the_borders(war):
    map_ = drawing(war.map)
    seas = {place.id for place in war.places if place.is_sea}
    shared = shared_lengths(map_)
    alike = {pair for pair in shared if pair <= seas or not pair & seas}
    crossings = {frozenset(crossing["between"]) for crossing in map_.crossings}
    assert alike | crossings == {
        frozenset((place.id, other)) for place in war.places for other in place.borders
    }
    assert not alike & crossings
    assert [pair for pair in alike if not pair & seas and shared[pair] < FINGER_WIDE] == []
    for crossing in map_.crossings:
        line = crossing["line"]
        assert [map_.place_at(*line[:2]), map_.place_at(*line[2:])] == crossing["between"]


@pytest.mark.parametrize("war", WARS, ids=lambda war: war.scenario)
def test_borders_run_both_ways_and_coasts_and_counters_are_where_they_are_drawn(war):
    map_ = drawing(war.map)
    shared = shared_lengths(map_)
    seas = {place.id for place in war.places if place.is_sea}
    for place in war.places:
        assert all(place.id in war.place(other).borders for other in place.borders)
        assert map_.place_at(*map_.anchors[place.id]) == place.id
        if not place.is_sea:
            assert set(place.seas) == {
                sea for sea in seas if shared.get(frozenset((place.id, sea)), 0) > 3 * FINGER_WIDE
            }
