"""Bad Wi-Fi on loopback: it passes bytes between phones and a host, and can lose them or be cut."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, host_port):
        self._host_port = host_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.url = f"http://localhost:{self.port}/"
        self.blocks_sockets = self.is_down = False
        self._sockets = []  # both ends of each WebSocket
        self._losing = set()  # the ends whose bytes go nowhere
        _in_background(self._accept)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.cut()
        _shut(self._listener)
        self._listener.close()

    def lose(self, *ways):
        """From now on, what open sockets send "up" to the host or "down" from it."""
        self._losing |= {ends[way] for ends in self._sockets for way in ways}

    def cut(self):
        sockets, self._sockets = self._sockets, []
        for ends in sockets:
            _shut(*ends.values())

    def _accept(self):
        with suppress(OSError):
            while True:
                _in_background(self._join, self._listener.accept()[0])

    def _join(self, phone):
        with suppress(OSError), phone:
            first = phone.recv(65536)
            is_socket = b"upgrade: websocket" in first.lower()
            if self.is_down or (is_socket and self.blocks_sockets):
                return
            with socket.create_connection(("127.0.0.1", self._host_port)) as host:
                for end in (phone, host):
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                if is_socket:
                    self._sockets.append({"up": phone, "down": host})
                host.sendall(first)
                down = _in_background(self._pass, host, phone)
                self._pass(phone, host)
                down.join()

    def _pass(self, source, sink):
        with suppress(OSError):
            while (data := source.recv(65536)) and not self.is_down:
                if source not in self._losing:
                    sink.sendall(data)
        if source not in self._losing:
            _shut(sink)


def _shut(*sockets):
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)


def _in_background(work, *details):
    thread = threading.Thread(target=work, args=details, daemon=True)
    thread.start()
    return thread
