import re

import pytest

from companion.games.effects.amending import Amend
from companion.rules.changes import NewWeapon, change_from
from tests.examples import example_battle
from tests.ui.screenless import play


def test_moves_and_ranges_follow_the_setting_and_typed_rules_do_not():
    async def story(player, app):
        await player.tap("All six")
        assert "cm" not in await player.words()
        await app.taps.run(lambda: app.set(unit="cm"))
        moves = re.findall(r"moves? (\d+) inch(?:es)? or ([\d.]+)\xa0cm", await player.words())
        assert len(moves) >= 6
        assert all(float(cm) == pytest.approx(int(n) * 2.54) for n, cm in moves)
        await app.taps.run(lambda: app.sender.send(Amend(change_from("range", "Rifles", 20))))
        await app.taps.run(
            lambda: app.sender.send(Amend(change_from("words", "Fog cuts sight to 6 inches")))
        )
        for route in ("/range", "/battle", "/rules", "/rules/effects"):
            await app.taps.run(lambda route=route: app.nav.go(route))
            words = await player.words()
            assert "Rifles 20 inches or 50.8\xa0cm" in words
            assert "sight to 6 inches or" not in words

    play(example_battle, "/dice", story)


def test_the_log_and_the_notices_follow_the_setting_and_the_stored_line_does_not():
    async def story(player, app):
        await app.taps.run(lambda: app.set(unit="cm"))
        await app.taps.run(lambda: app.sender.send(Amend(NewWeapon("6 inch guns", 12.5))))
        both = "New weapon 6 inch guns, 12.5 inches or 31.75\xa0cm: everyone"
        assert both in app.notices.current.text
        await player.tap("Undo")
        assert both in app.notices.current.text
        lines = [line.text for line in await app.table.log(0, 25, "cm")]
        assert both in lines[0]
        assert any("Red Infantry may move 4 inches or 10.16\xa0cm" in line for line in lines)
        assert "cm" not in " ".join(line.text for line in await app.table.log(0, 25))

    play(example_battle, "/log", story)
