"""One phone's socket: Flet's frames as bytes, and news and orders for its device as JSON."""

import asyncio
import json
from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from typing import Any

from starlette.websockets import WebSocket

from companion.host import limits
from companion.launch.start import start
from companion.platform.device import Facts, Order
from companion.platform.flet_private.thin_client import ThinClient
from companion.table.live.guest import Guest
from companion.ui.app.app import App
from companion.ui.app.appearance import follow_settings, follow_size
from companion.ui.screens.live.joining import home_of

BEAT = 1.5  # seconds between our signs of life
SILENCE = 15  # after which a phone is away
PICKED_FILE = b"\xff"
REFUSED = 4000  # the close code after which a phone shows the reason and does not try again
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


class TooMuchError(Exception):
    pass


class PhoneLine:
    """It is also the phone's `Device`."""

    def __init__(self, socket: WebSocket, is_within: Callable[[Any], bool]) -> None:
        self._socket, self._is_within = socket, is_within
        self._outbox: asyncio.Queue[bytes | str] = asyncio.Queue()
        self._unsent = self._asked = 0
        self._answers: dict[int, asyncio.Future[bool]] = {}

    def __call__(self, order: Order, *details: object) -> None:
        if order != "stored":  # that is for the app's other tabs
            self._post(json.dumps({"ask": [order, *details]}))

    async def carry_out(self, order: Order, *details: object) -> bool:
        self._asked += 1
        answer: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._answers[self._asked] = answer
        self._post(json.dumps({"ask": [order, *details], "id": self._asked}))
        return await answer

    def _post(self, message: bytes | str) -> None:
        """Never waits, so a slow phone lags alone."""
        self._unsent += len(message)
        if self._unsent <= limits.MOST_UNSENT:
            self._outbox.put_nowait(message)

    async def serve(self, guest: Guest, hello: dict[str, Any]) -> None:
        client = ThinClient(self._post, hello["window"])
        writing = asyncio.create_task(self._write(client))
        guest.live.arrive(guest.phone)
        try:
            await guest.start()
            facts = Facts(offline="native").with_news(_known(hello["facts"], _FACTS))
            paths = _paths(hello["facts"]["paths"])
            app = await start(
                client.session.page,
                guest,
                self,
                facts,
                paths if paths != ["/"] else [home_of(guest.game)],
            )
            await self._read(client, app)
        finally:
            # What was tapped is not cancelled: it is stored or refused whether or not anyone hears.
            writing.cancel()
            guest.stop_watching()
            guest.live.depart(guest.phone)
            for answer in self._answers.values():
                answer.set_result(False)
            client.session.close()

    async def _write(self, client: ThinClient) -> None:
        with suppress(Exception):  # the reader finds that the socket has gone
            while True:
                message: bytes | str = "{}"
                with suppress(TimeoutError):
                    async with asyncio.timeout(BEAT):
                        message = await self._outbox.get()
                        self._unsent -= len(message)
                client.note_screen()
                await (
                    self._socket.send_text(message)
                    if isinstance(message, str)
                    else self._socket.send_bytes(message)
                )

    async def _read(self, client: ThinClient, app: App) -> None:
        while self._unsent <= limits.MOST_UNSENT:
            async with asyncio.timeout(SILENCE):
                message = await self._socket.receive()
            if message["type"] == "websocket.disconnect":
                return
            if not self._is_within(limits.MESSAGES):
                raise TooMuchError
            if (frame := message.get("bytes")) is None:
                self._hear(json.loads(message["text"]), client, app)
            elif frame[4:5] == PICKED_FILE:
                self._count_tap()
                app.hear({"file": frame[5:]})
            elif work := client.hear(frame[4:], seen=int.from_bytes(frame[:4])):
                app.taps.spawn(work)
                if b"click" in frame[:60]:
                    self._count_tap()
            await asyncio.sleep(0)  # other phones get a turn, however many messages are waiting

    def _count_tap(self) -> None:
        if not self._is_within(limits.TAPS):
            raise TooMuchError

    def _hear(self, news: dict[str, Any], client: ThinClient, app: App) -> None:
        if "answer" in news:
            if answer := self._answers.pop(news["answer"], None):
                answer.set_result(bool(news.get("done")))
        elif "window" in news:
            client.patch(client.session.page._i, news["window"])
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
