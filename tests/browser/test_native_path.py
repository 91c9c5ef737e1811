"""The code that native builds run, CPython with file storage, through Flet's own server."""

import os
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from companion.host.server import listen

ROOT = Path(__file__).parents[2]


@contextmanager
def flet_server(port, storage):
    env = {
        **os.environ,
        "FLET_FORCE_WEB_SERVER": "1",
        "FLET_WEB_NO_CDN": "1",
        "FLET_SERVER_IP": "127.0.0.1",
        "FLET_SERVER_PORT": str(port),
        "FLET_APP_STORAGE_DATA": str(storage),
    }
    with subprocess.Popen([sys.executable, ROOT / "main.py"], env=env) as server:
        try:
            while not answers(port):
                assert server.poll() is None
                time.sleep(0.1)
            yield
        finally:
            server.kill()


def answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_cpython_with_files_plays_and_survives_being_killed(phones, tmp_path):
    with listen("127.0.0.1", 0) as free:
        port = free.getsockname()[1]
    # Flet's own page has no policy against outside requests, so the browser is given no way out.
    phone = phones(
        f"http://127.0.0.1:{port}/",
        args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"],
    )
    with flet_server(port, tmp_path):
        phone.open().tap("Campaign", "Example war", "End move", "Dice", "Aircraft")
        moved = phone.sees(re.compile(r"Aircraft moves \d+ inches"))[0]
        phone.close()
    assert list(tmp_path.glob("games/*/page-000000.json"))
    with flet_server(port, tmp_path):
        phone.open().sees(moved)
        phone.tap("Campaign")
        phone.sees("Move 4 of 9")
        phone.close()
    # Those are of the third-party script that only our own page blocks.
    phone.requests.clear()
    phone.errors.clear()
