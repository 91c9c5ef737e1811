"""Every name that is drawn can be read."""

import pytest

from companion.reports import map_layout as layout
from companion.reports.map_layout import counters_on, labels_on
from companion.scenarios.built_in import scenarios
from companion.scenarios.drawing import map_of
from companion.scenarios.examples import example_war


@pytest.mark.parametrize("scale", [0.15, 0.19, 0.3, 0.5, 0.7])
@pytest.mark.parametrize(
    "war", [example_war()[-1].game.war, *scenarios().values()], ids=lambda war: war.scenario
)
def test_no_name_is_small_or_covered(war, scale):
    counters = counters_on(war, war.now, map_of(war), scale)
    labels = labels_on(war, map_of(war), scale, counters)
    assert len(counters) == len(war.forces)
    assert min(label.size for label in labels) >= 11
    for label in labels:
        others = (each.box for each in (*counters, *labels) if each is not label)
        assert not any(label.box.overlaps(other) for other in others), label.words
    if scale >= layout.CLOSE:
        assert {place.name for place in war.places} <= {label.words for label in labels}
    if scale == 0.15 and war.map:
        assert 15 < len(labels) < len(war.places)
