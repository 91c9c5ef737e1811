import re

import pytest

from companion.games.effects import Amend
from companion.games.examples import example_battle
from companion.rules.amendments import Change
from companion.ui.distances import measured
from tests.ui.screenless import play


@pytest.mark.parametrize(
    ("words", "metric"),
    [
        ("Infantry moves 1 inch", "Infantry moves 1 inch or 2.54\xa0cm"),
        (
            "Rifles 12.5 inches for Red (was 12)",
            "Rifles 12.5 inches or 31.75\xa0cm for Red (was 12)",
        ),
        ("6 inch guns: 1,000 inches, 1D6", "6 inch guns: 1,000 inches or 2,540\xa0cm, 1D6"),
    ],
)
def test_a_distance_is_also_given_in_centimetres(words, metric):
    assert (measured(words, "in"), measured(words, "cm")) == (words, metric)


def test_moves_and_ranges_follow_the_setting_and_typed_rules_do_not():
    async def story(player, app):
        await player.tap("All six")
        assert "cm" not in await player.words()
        await app.run(lambda: app.set(unit="cm"))
        moves = re.findall(r"moves? (\d+) inch(?:es)? or ([\d.]+)\xa0cm", await player.words())
        assert len(moves) >= 6
        assert all(float(cm) == pytest.approx(int(n) * 2.54) for n, cm in moves)
        await app.run(lambda: app.send(Amend(Change("range", "Rifles", 20))))
        await app.run(lambda: app.send(Amend(Change("words", "Fog cuts sight to 6 inches"))))
        for route in ("/range", "/battle", "/rules", "/rules/effects"):
            await app.run(lambda route=route: app.go(route))
            words = await player.words()
            assert "Rifles 20 inches or 50.8\xa0cm" in words
            assert "sight to 6 inches or" not in words

    play(example_battle, "/dice", story)
