"""The browser phone's ways of tapping and looking, on the real screens with no browser."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from types import SimpleNamespace

import flet as ft
import flet.canvas as cv

from companion.scenarios.drawing import map_of
from companion.store.shelves.shelf import MemoryShelf
from tests.browser.phone import Phone, starting
from tests.ui.screenless import drawn, launched


def lines(node):
    """As Flutter's accessibility tree would give them."""
    if isinstance(node, list):
        return [line for each in node for line in lines(each)]
    if not isinstance(node, ft.BaseControl) or not getattr(node, "visible", True):
        return []
    if isinstance(node, ft.Text):
        said = node.value or "".join(span.text for span in node.spans or ())
        return list(filter(None, [said if node.semantics_label is None else node.semantics_label]))
    if isinstance(node, ft.TextField):
        return [label_of(node)]
    own = [node.label] if isinstance(node, ft.Semantics) and node.label else []
    if isinstance(node, ft.Semantics) and node.exclude_semantics:
        return own
    return own + lines([getattr(node, name, None) for name in ("_b", "content", "controls")])


def label_of(field):
    return field.label if isinstance(field.label, str) else field.label.semantics_label


class ScreenlessPhone(Phone):
    def __init__(self):
        self.shelf, self.errors, self.session = MemoryShelf(), [], None
        # A thread of its own, because Playwright keeps a loop running in the main one.
        self._thread, self._runner, self._context = (
            ThreadPoolExecutor(1),
            asyncio.Runner(),
            copy_context(),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._thread.submit(self._runner.close).result()
        self._thread.shutdown()

    def _run(self, work):
        return self._thread.submit(self._runner.run, work, context=self._context).result()

    def _find(self, kind, name_of, name):
        shown = self._run(drawn(self.session))
        return [c for c in shown if isinstance(c, kind) and starting(name).match(name_of(c))]

    def _only(self, kind, name_of, name):
        found = self._find(kind, name_of, name)
        assert len(found) == 1, f"{len(found)} are called {name}:\n{self.words()}"
        return found[0]

    def open(self, route=""):
        if self.session:
            self.settle()
        self.session, self.app = self._run(launched(self.shelf, route or "/"))
        return self

    restart = open

    def go(self, route):
        async def going():
            await self.app.taps.run(lambda: self.app.nav.go(route))

        self._run(going())
        self.settle()

    def ready(self):
        return self

    def settle(self):
        for _ in range(3):
            self._run(drawn(self.session))

    def until(self, look, fault, timeout=0):
        self.settle()
        seen = look()
        assert seen, f"{fault}:\n{self.words()}"
        return seen

    def words(self):
        return "\n".join(lines(self.session.page.controls))

    def button(self, name):
        return self._only(ft.OutlinedButton, lambda button: " ".join(lines(button)), name)

    def has_button(self, name):
        return bool(self._find(ft.OutlinedButton, lambda button: " ".join(lines(button)), name))

    def is_disabled(self, name):
        return self.button(name).disabled

    def tap(self, *names):
        for name in names:
            button = self.button(name)
            assert not button.disabled, f"{name} is disabled"
            self._run(self.session.dispatch_event(button._i, "click", None))
            self.settle()
            assert "went wrong" not in self.words()

    def touch_map(self, place, across=0, down=-9):
        shown = self._run(drawn(self.session))
        sheet = next(c for c in shown if isinstance(c, ft.GestureDetector))
        drawn_map = map_of(war := self.app.game.war)
        names = next(c for c in shown if isinstance(c, cv.Canvas))
        anchor = (
            drawn_map.anchors.get(place)
            or drawn_map.anchors[next(p.id for p in war.places if p.name == place)]
        )
        x, y = (n * names.width / drawn_map.size[0] for n in anchor)
        self._run(sheet.on_tap_up(SimpleNamespace(local_position=ft.Offset(x + across, y + down))))
        self.settle()

    def download(self, *names):
        self.tap(*names)
        content = next(
            order
            for order in reversed(self.app.device.orders)
            if order[0] in ("download", "save_picture")
        )[-1]
        return content.encode()

    def copied(self, *names):
        self.tap(*names)
        return next(order[1] for order in reversed(self.app.device.orders) if order[0] == "copy")

    def upload(self, content, name="", key="Choose a file"):
        async def picked():
            self.app.hear({"file": content})

        self.tap(key)
        self._run(picked())
        self.settle()

    def typed_in(self, label):
        return self._only(ft.TextField, label_of, label).value

    def type(self, label, words):
        field = self._only(ft.TextField, label_of, label)
        self.session.apply_patch(field._i, {"value": words})
        self._run(self.session.dispatch_event(field._i, "change", words))
        self.settle()
