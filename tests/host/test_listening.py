"""The host's port, on systems that treat one otherwise than Linux does."""

import asyncio
import errno
import socket
import sys
from contextlib import closing
from http.client import HTTPConnection
from unittest.mock import MagicMock

import pytest
from limits import parse

from companion.host import limits
from companion.host.server import listen
from tests.host.test_host import BACKUP


@pytest.mark.parametrize("first", ["127.0.0.1", "0.0.0.0"])
@pytest.mark.parametrize("second", ["127.0.0.1", "0.0.0.0"])
def test_two_hosts_never_share_a_port_where_the_system_would_let_them(monkeypatch, first, second):
    held = {}

    def as_on_windows():
        made = MagicMock()

        def bind(address):
            if address in held and not held[address].close.called:
                raise OSError(errno.EADDRINUSE, "Address in use")
            held[address] = made

        made.bind = bind
        return made

    monkeypatch.setattr(socket, "socket", as_on_windows)
    running = listen(first, 8550)
    with pytest.raises(OSError, match="in use"):
        listen(second, 8550)
    listen(second, 8551)
    running.close()
    listen(second, 8550).listen.assert_called_once()


def test_frames_are_not_held_back_under_the_plain_event_loop():
    async def accepted():
        heard = asyncio.Queue()
        listener = listen("127.0.0.1", 0)
        async with await asyncio.start_server(
            lambda _, line: heard.put_nowait(line), sock=listener
        ):
            with socket.create_connection(listener.getsockname()):
                line = await heard.get()
                ours = line.get_extra_info("socket")
                at_once = ours.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
                line.close()
        return at_once

    assert asyncio.run(accepted())


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address.")
@pytest.mark.parametrize("named", [False, True])
def test_a_proxy_elsewhere_is_believed_only_once_it_is_named(monkeypatch, hosts, tmp_path, named):
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "127.0.0.2" if named else "127.0.0.1")
    monkeypatch.setattr(limits, "NEW_TABLES", parse("1/hour"))
    host = hosts(tmp_path, tables=tmp_path / "tables", address="https://games.example.org")

    def opens(phone):
        headers = {"Host": "games.example.org", "Origin": "https://games.example.org"}
        proxy = HTTPConnection("127.0.0.1", host.port, source_address=("127.0.0.2", 0))
        with closing(proxy):
            proxy.request("POST", "/table", BACKUP, headers | {"X-Forwarded-For": phone})
            return proxy.getresponse().status

    assert [opens("192.0.2.1"), opens("192.0.2.2")] == [201, 201 if named else 429]
