"""A phone that speaks to the host's socket itself, with no browser."""

import json
import secrets
import time
from contextlib import suppress

import msgpack
from flet.messaging.protocol import MessageAction
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect


def nodes(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from nodes(part)


def words(value):
    said = (node.get("semantics_label", node.get("value")) for node in nodes(value))
    return "\n".join(filter(None, (each for each in said if isinstance(each, str))))


def keys_in(message):
    return {words(n): n["_i"] for n in nodes(message) if n.get("_c") == "OutlinedButton"}


def fields_in(message):
    return {str(n.get("label")): n["_i"] for n in nodes(message) if n.get("_c") == "TextField"}


def _frame(frames_seen, action, **body):
    return frames_seen.to_bytes(4) + b"\0" + msgpack.packb([action.value, body])


def click(key, frames_seen):
    return _frame(frames_seen, MessageAction.CONTROL_EVENT, target=key, name="click", data=None)


def typing(field, words, frames_seen):
    return [
        _frame(frames_seen, MessageAction.UPDATE_CONTROL_PROPS, id=field, props={"value": words}),
        _frame(frames_seen, MessageAction.CONTROL_EVENT, target=field, name="change", data=words),
    ]


class WirePhone:
    def __init__(self, host, code, secret="", route="/", **hello):
        origin = host.url.rstrip("/")
        address = f"{origin.replace('http', 'ws')}/table/{code}/socket"
        self.socket = connect(
            address, origin=origin, proxy=None, max_size=None, max_queue=None, legacy=True
        )
        self.frames, self.keys, self.unread = 0, {}, ""
        self.heard = 0  # all but the host's signs of life
        window = {"width": 390, "height": 844}
        with suppress(ConnectionClosed):  # a refusal is read later
            self.socket.send(
                json.dumps(
                    {
                        "secret": secret or secrets.token_hex(32),
                        "facts": {"paths": [route]},
                        "window": window,
                        **hello,
                    }
                )
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def hear(self):
        frame = self.socket.recv(20)
        self.heard += isinstance(frame, bytes) or "heard" not in json.loads(frame)
        if isinstance(frame, bytes):
            self.frames += 1
            message = msgpack.unpackb(frame[1:], strict_map_key=False)
            self.unread += repr(message)
            self.keys |= keys_in(message)

    def until(self, look):
        deadline = time.monotonic() + 20
        while not (seen := look()):
            assert time.monotonic() < deadline, (list(self.keys), self.unread[-2000:])
            self.hear()
        return seen

    def wait_for(self, words):
        self.until(lambda: words in self.unread)

    def tap(self, name, times=1):
        key = self.until(lambda: [key for said, key in self.keys.items() if said.startswith(name)])[
            -1
        ]
        self.unread = ""
        for _ in range(times):
            self.socket.send(click(key, self.frames))
