"""Serves a built app, compressed."""

import gc
import gzip
import mimetypes
import os
import socket
import sys
from functools import lru_cache
from pathlib import Path

import uvicorn
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

from companion.host.limits import MOST_MESSAGE
from companion.host.sharing import SWITCH_INTERVAL, with_threads

PACKED_ALREADY = (".zip", ".png", ".woff2")
# A first start loads Pyodide twice. If Chromium has to ask the second time whether it has changed,
# it never reuses what it compiles from that copy.
NAMED_BY_CONTENT = "pyodide-"
FOR_EVER = "max-age=31536000, immutable"

# Windows takes these from its registry, where they are often wrong.
for _suffix, _type in {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
}.items():
    mimetypes.add_type(_type, _suffix)


@lru_cache(maxsize=64)
def _packed(path: str, etag: str) -> bytes:
    """Kept, since a table of phones asks for the same megabytes. The tag tells versions apart."""
    return gzip.compress(Path(path).read_bytes(), compresslevel=6, mtime=0)


class Site(StaticFiles):
    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder, html=True)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        lasting = path.startswith(NAMED_BY_CONTENT) and response.status_code in (200, 304)
        response.headers["cache-control"] = FOR_EVER if lasting else "no-cache"
        response.headers["vary"] = "accept-encoding"
        wanted = "gzip" in Headers(scope=scope).get("accept-encoding", "")
        if not (wanted and isinstance(response, FileResponse)) or path.endswith(PACKED_ALREADY):
            return response
        body = await run_in_threadpool(_packed, str(response.path), response.headers["etag"])
        headers = {**response.headers, "content-encoding": "gzip", "content-length": str(len(body))}
        return Response(body, response.status_code, headers)


def listen(host: str, port: int) -> socket.socket:
    """Bound before the server starts, so that a busy port is a plain OSError."""
    # Windows and macOS refuse only the very same address, and so would let two hosts share a port.
    for other in {"127.0.0.1", "0.0.0.0"} - {host} if port else ():
        _bound(other, port).close()
    listener = _bound(host, port)
    listener.listen()
    return listener


def _bound(host: str, port: int) -> socket.socket:
    bound = socket.socket()
    try:
        if os.name == "posix":
            bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        # Connections inherit it. Without uvloop, as on Windows, a second frame would wait 40 ms.
        bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        bound.bind((host, port))
    except OSError:
        bound.close()
        raise
    return bound


def make_server(site: ASGIApp, cert: Path | None = None, key: Path | None = None) -> uvicorn.Server:
    config = uvicorn.Config(
        with_threads(site),
        log_level="error",
        lifespan="off",
        ws="websockets-sansio",
        ws_max_size=MOST_MESSAGE,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=1,
        ssl_certfile=cert,
        ssl_keyfile=key,
    )
    config.load()
    return uvicorn.Server(config)


def serve_until_stopped(server: uvicorn.Server, listener: socket.socket) -> None:
    """A full garbage collection looks at every phone's screen while all of them wait, so it is made rare."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 20)
    sys.setswitchinterval(SWITCH_INTERVAL)
    server.run([listener])
