"""A Flet session whose frames we carry ourselves, so that we decide what a phone may send.

Flet's own server would let a client set any property, and gives a late tap to whatever has since
taken the key's place.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

import flet as ft
import msgpack
from flet.messaging.connection import Connection
from flet.messaging.protocol import (
    ControlEventBody,
    InvokeMethodResponseBody,
    Message,
    MessageAction,
    RegisterClientResponseBody,
    configure_encode_object_for_msgpack,
    decode_ext_from_msgpack,
)
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub

SCREENS_KEPT = 40
_SETTABLE = {ft.TextField: ("value",), ft.Page: ("width", "height", "platform_brightness")}
_ENCODE = configure_encode_object_for_msgpack(ft.BaseControl)


class Tap(NamedTuple):
    """It does what its key did when the phone had drawn `seen` frames."""

    key: int
    seen: int


class Change(NamedTuple):
    control: int
    props: dict[str, Any]


FromPhone = Tap | Change | ControlEventBody | InvokeMethodResponseBody


def read_frame(frame: bytes, seen: int) -> FromPhone | None:
    action, body = msgpack.unpackb(frame[1:], ext_hook=decode_ext_from_msgpack)
    match MessageAction(action):
        case MessageAction.CONTROL_EVENT if body["name"] == "click":
            return Tap(body["target"], seen)
        case MessageAction.CONTROL_EVENT:
            return ControlEventBody(**body)
        case MessageAction.UPDATE_CONTROL_PROPS:
            return Change(body["id"], body["props"])
        case MessageAction.INVOKE_METHOD:
            return InvokeMethodResponseBody(**body)
    return None


class ThinClient(Connection):
    def __init__(self, send: Callable[[bytes], None], window: dict[str, Any]) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.pubsubhub, self.loop = PubSubHub(), asyncio.get_running_loop()
        self._send, self._sent = send, 0
        self._screens: deque[tuple[int, dict[int, Any]]] = deque(maxlen=SCREENS_KEPT)
        self.session = Session(self)
        self.session.attach_connection(self)  # which makes its page the current task's
        self.follow_window(window)
        greeting = RegisterClientResponseBody(self.session.id, self.session.get_page_patch(), "")
        self.send_message(Message(MessageAction.REGISTER_CLIENT, greeting))

    def send_message(self, message: Message) -> None:
        self._sent += 1
        self._send(b"\0" + msgpack.packb([message.action, message.body], default=_ENCODE))

    def note_screen(self) -> None:
        """What each key does, once the frames so far have been drawn."""
        if not self._screens or self._screens[-1][0] != self._sent:
            keys = {
                i: c.on_click
                for i, c in self.session.index.items()
                if isinstance(c, ft.OutlinedButton)
            }
            self._screens.append((self._sent, keys))

    def follow_window(self, window: dict[str, Any]) -> None:
        self.hear(Change(self.session.page._i, window))

    def hear(self, message: FromPhone) -> Awaitable[None] | None:
        """Gives whatever work it leads to."""
        match message:
            case Tap(key, seen):
                keys: dict[int, Any] = next(
                    (keys for sent, keys in reversed(self._screens) if sent <= seen), {}
                )
                tapped = keys.get(key)
                return tapped() if tapped else None
            case ControlEventBody() if message.target in self.session.index:
                return self.session.dispatch_event(message.target, message.name, message.data)
            case Change(control, props):
                allowed = _SETTABLE.get(type(self.session.index.get(control)), ())
                self.session.apply_patch(control, {k: props[k] for k in allowed if k in props})
            case InvokeMethodResponseBody():
                self.session.handle_invoke_method_results(
                    message.control_id, message.call_id, message.result, message.error
                )
        return None
