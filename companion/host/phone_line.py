"""One page's line to its table: Flet's frames as bytes, and news and orders for its device as JSON.

Each end counts what it hears and says so in its signs of life, which are not counted themselves.
A new socket carries on from those counts, so nothing is lost or done twice.
"""

import asyncio
import json
from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from contextvars import copy_context
from enum import Enum, auto
from typing import Any

from starlette.websockets import WebSocket

from companion.host import limits
from companion.host.outbox import Outbox
from companion.host.sharing import pace_of
from companion.launch.start import start
from companion.platform.device import Facts, Order
from companion.platform.flet_private.thin_client import Tap, ThinClient, read_frame
from companion.table.live.guest import Guest
from companion.ui.app.app import App
from companion.ui.app.appearance import follow_settings, follow_size
from companion.ui.screens.live.joining import home_of

BEAT = 1.5  # seconds between our signs of life
SILENCE = 15  # after which a phone is away
PICKED_FILE = b"\xff"
REFUSED = 4000  # the close code after which a phone shows the reason and does not try again
LEFT = 4002  # and that of a page that is being closed
# What a phone may tell us of itself.
_FACTS = {
    "can_share",
    "can_vibrate",
    "can_stay_awake",
    "csv_separator",
    "reduced_motion",
    "keyboard",
    "insets",
    "text_scale",
}
_NEWS = {"double_tap", "paths", "typed", "key", "file"}

IsWithin = Callable[[Any], bool]


class TooMuchError(Exception):
    pass


class Ending(Enum):
    """Of a socket."""

    DROPPED = auto()
    REPLACED = auto()  # the page came back before we found that it had gone
    OVER = auto()


class PhoneLine:
    """It is also the phone's `Device`."""

    def __init__(self, guest: Guest, hello: dict[str, Any], is_within: IsWithin) -> None:
        self._guest, self._is_within = guest, is_within
        self.outbox = Outbox()
        self._heard = self._asked = 0
        self._answers: dict[int, asyncio.Future[bool]] = {}
        self._is_answered = "page" in hello  # or it will never say what it has heard
        self._context = copy_context()  # in which Flet finds the page, from socket to socket
        self._reading: asyncio.Task[Ending] | None = None
        self._held_drawing: Callable[[], None] | None = None
        try:
            self._client = self._context.run(ThinClient, self.outbox.post, hello["window"])
        except Exception:
            guest.stop_watching()
            raise
        self._app = asyncio.create_task(self._start(hello), context=self._context)

    def __call__(self, order: Order, *details: object) -> None:
        if order != "stored":  # that is for the app's other tabs
            self.outbox.post(json.dumps({"ask": [order, *details]}))

    async def carry_out(self, order: Order, *details: object) -> bool:
        self._asked += 1
        answer: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._answers[self._asked] = answer
        self.outbox.post(json.dumps({"ask": [order, *details], "id": self._asked}))
        return await answer

    async def _start(self, hello: dict[str, Any]) -> App:
        await self._guest.start()
        facts = Facts(offline="native").with_news(_known(hello["facts"], _FACTS))
        paths = _paths(hello["facts"]["paths"])
        paths = paths if paths != ["/"] else [home_of(self._guest.game)]
        app = await start(self._client.session.page, self._guest, self, facts, paths)
        app.in_turn = pace_of(self._guest.table)
        return app

    def can_resume_at(self, heard: int, said: int) -> bool:
        return self.outbox.can_resume_at(heard) and 0 <= said <= self._heard

    async def carry(self, socket: WebSocket, heard: int, said: int) -> Ending:
        """The page has `heard` so many of our messages, and had `said` so many before this socket's first."""
        if self._reading:
            self._reading.cancel()
        else:
            self._arrive()
        talk = self._talk(socket, heard, said)
        reading = self._reading = asyncio.create_task(talk, context=self._context)
        try:
            await asyncio.wait([reading])
            return reading.result() if self._reading is reading else Ending.REPLACED
        finally:
            reading.cancel()
            if self._reading is reading:
                self._reading = None
                self._depart()

    def end(self) -> None:
        """What was tapped is not cancelled: it is stored or refused whether or not anyone hears."""
        self._app.cancel()
        self._guest.stop_watching()
        for answer in self._answers.values():
            answer.set_result(False)
        self._context.copy().run(self._client.session.close)

    def _arrive(self) -> None:
        self._guest.live.arrive(self._guest.phone)
        if draw := self._held_drawing:
            self._guest.on_change, self._held_drawing = draw, None
            draw()

    def _depart(self) -> None:
        """Nothing is drawn for a phone that is away, so it costs no time and does not grow."""
        if self._app.done():
            self._held_drawing, self._guest.on_change = self._guest.on_change, lambda: None
        self._guest.live.depart(self._guest.phone)

    async def _talk(self, socket: WebSocket, heard: int, said: int) -> Ending:
        self.outbox.resume_at(heard)
        writing = asyncio.create_task(self._write(socket))
        try:
            return await self._read(socket, await asyncio.shield(self._app), said)
        finally:
            writing.cancel()

    async def _write(self, socket: WebSocket) -> None:
        with suppress(Exception):  # the reader finds that the socket has gone
            while True:
                await socket.send_text(json.dumps({"heard": self._heard}))
                with suppress(TimeoutError):
                    await self._write_until(socket, asyncio.get_running_loop().time() + BEAT)

    async def _write_until(self, socket: WebSocket, beat: float) -> None:
        while True:
            async with asyncio.timeout_at(beat):
                message = await self.outbox.take()
            if not self._is_answered:
                self.outbox.drop_heard(self.outbox.sent)
            self._client.note_screen()
            await (
                socket.send_text(message)
                if isinstance(message, str)
                else socket.send_bytes(message)
            )

    async def _read(self, socket: WebSocket, app: App, said: int) -> Ending:
        while not self.outbox.has_overflowed:
            try:
                async with asyncio.timeout(SILENCE):
                    message = await socket.receive()
            except TimeoutError:
                return Ending.DROPPED
            if message["type"] == "websocket.disconnect":
                return Ending.OVER if message.get("code") == LEFT else Ending.DROPPED
            if not self._is_within(limits.MESSAGES):
                raise TooMuchError
            frame = message.get("bytes")
            news = json.loads(message["text"]) if frame is None else {}
            if "heard" in news:
                self.outbox.drop_heard(news["heard"])
            elif (said := said + 1) > self._heard:
                self._heard = said
                if frame is None:
                    self._hear_news(news, app)
                else:
                    self._hear_frame(frame[4:], int.from_bytes(frame[:4]), app)
            await asyncio.sleep(0)  # other phones get a turn, however many messages are waiting
        return Ending.OVER

    def _count_tap(self) -> None:
        if not self._is_within(limits.TAPS):
            raise TooMuchError

    def _hear_frame(self, frame: bytes, seen: int, app: App) -> None:
        if frame.startswith(PICKED_FILE):
            self._count_tap()
            app.hear({"file": frame[1:]})
        elif message := read_frame(frame, seen):
            if isinstance(message, Tap):
                self._count_tap()
            if work := self._client.hear(message):
                app.taps.spawn(work)

    def _hear_news(self, news: dict[str, Any], app: App) -> None:
        if "answer" in news:
            if answer := self._answers.pop(news["answer"], None):
                answer.set_result(bool(news.get("done")))
        elif "window" in news:
            self._client.follow_window(news["window"])
            follow_size(app)
            follow_settings(app)
        elif news := _known(news, _FACTS | _NEWS):
            if news.keys() & {"paths", "key"}:
                self._count_tap()
            app.hear(news | ({"paths": _paths(news["paths"])} if "paths" in news else {}))


def _known(news: dict[str, Any], names: Container[str]) -> dict[str, Any]:
    return {name: value for name, value in news.items() if name in names}


def _paths(paths: Sequence[object]) -> list[str]:
    return [str(path)[:200] for path in paths[-50:]] or ["/"]
