"""Each of these fails when an upgrade of Flet changes a private part that we lean on."""

import asyncio
import dataclasses
import re
import subprocess
import sys
from pathlib import Path

import flet as ft
import msgpack
from flet.controls import object_patch
from flet.messaging.protocol import MessageAction, RegisterClientRequestBody

from companion.platform.flet_private import quick_diff
from companion.platform.flet_private.early_start import greeting, tell_of_window
from companion.scenarios.examples import example_battle, example_war
from tests.ui.screenless import Nowhere, drawn, play

ROOT = Path(__file__).parents[2]


def test_the_quick_diff_is_used_and_still_finds_every_child(monkeypatch):
    async def story(player, app):
        buttons = [c for c in await drawn(player.session) if isinstance(c, ft.OutlinedButton)]
        looked_at = [part.name for part in object_patch.dataclasses.fields(buttons[0])]
        assert "content" in looked_at
        assert len(looked_at) < len(dataclasses.fields(buttons[0])) / 4
        asked.clear()
        await player.tap("Range")
        shown = await drawn(player.session)
        assert asked
        assert all(control._i in player.session.index for control in shown)

    asked, fields = [], quick_diff._fields
    monkeypatch.setattr(quick_diff, "_fields", lambda item: asked.append(item) or fields(item))
    play(example_battle, "/dice", story)


def test_our_greeting_is_one_that_flet_can_read_and_the_window_reaches_the_page():
    action, body = msgpack.unpackb(greeting({"width": 7})[1:])
    assert MessageAction(action) is MessageAction.REGISTER_CLIENT
    assert RegisterClientRequestBody(**body).page == {"width": 7}

    async def story(player, app):
        tell_of_window(player.session.page, {"width": 844})
        assert player.session.page.width == 844

    play(example_battle, "/dice", story)


def test_an_answer_for_a_map_that_has_gone_ends_its_call_and_raises_nothing(monkeypatch):
    async def story(player, app):
        session = player.session
        (viewer,) = (c for c in await drawn(session) if isinstance(c, ft.InteractiveViewer))
        call = asyncio.create_task(viewer.reset())
        await player.tap("Armies")
        await drawn(session)
        assert viewer._i not in session.index
        for asked in [m.body for m in sent if m.action is MessageAction.INVOKE_METHOD]:
            session.handle_invoke_method_results(asked.control_id, asked.call_id, None, None)
        await asyncio.wait_for(call, 20)

    sent, send = [], Nowhere.send_message
    monkeypatch.setattr(Nowhere, "send_message", lambda *both: sent.append(both[1]) or send(*both))
    play(example_war, "/campaign", story)


def test_after_warming_up_drawing_imports_and_compiles_nothing_of_flets():
    program = """
import sys
import companion.launch.preload
from flet.utils.validation import _compile_class_spec as spec
from tests.ui.screenless import play
from companion.scenarios.examples import example_war

async def story(player, app):
    before = set(sys.modules), spec.cache_info().misses
    await player.tap("Range", "Judge", "Campaign")
    print([m for m in set(sys.modules) - before[0] if m.startswith("flet")], spec.cache_info().misses - before[1])

play(example_war, "/dice", story)
"""
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True) == "[] 0\n"


def test_nothing_else_reaches_below_flets_public_names():
    reaching = re.compile(r"^(?:from|import) flet\.(?!canvas)", re.MULTILINE)
    files = (
        path for path in (ROOT / "companion").rglob("*.py") if "flet_private" not in path.parts
    )
    assert [path.name for path in files if reaching.search(path.read_text("utf-8"))] == []
