"""Everything under /table: the lobby, opening a table, a guest's page, and its socket."""

import asyncio
import logging
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from socket import gethostname
from urllib.parse import urlsplit

from starlette.applications import Starlette
from starlette.requests import HTTPConnection, Request
from starlette.responses import (
    HTMLResponse,
    JSONResponse,
    PlainTextResponse,
    RedirectResponse,
    Response,
)
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from companion.host import limits
from companion.host.addresses import Addresses
from companion.host.door import NO_SUCH_TABLE, Door
from companion.host.lines import FORGOTTEN, ForgottenError, Lines
from companion.host.opening import game_in, new_game
from companion.host.pages import guest_page, lobby
from companion.host.phone_line import REFUSED, TooMuchError
from companion.host.server import Site
from companion.host.tables import FullError, Tables, tidy_code
from companion.rules.errors import NonsenseError
from companion.store.aside import aside
from companion.store.errors import RefusedError, StoreError
from companion.table.live.guest import Guest
from companion.table.live.live_table import phone_id
from companion.words.refusals import explained

_PAGE_HEADERS = {
    "cache-control": "no-store",
    "x-frame-options": "DENY",
    "referrer-policy": "same-origin",
}
_log = logging.getLogger(__name__)


def _caller(call: HTTPConnection) -> str:
    return call.client.host if call.client else ""


class TableSite:
    def __init__(
        self, web: Path, tables: Tables, address: str = "", on_lan: Callable[[], list[str]] = list
    ) -> None:
        """`address` is the one for phones to use, if it is not the one that they came by."""
        self._web, self._tables, self._address = web, tables, address.rstrip("/")
        self._addresses = Addresses(self._address, on_lan)
        self._door = Door(tables)
        self._rates, self._connections = limits.rates(), 0
        self._lines = Lines()

    def app(self) -> Starlette:
        return Starlette(
            routes=[
                Route("/table", self._lobby),
                Route("/table", self._open, methods=["POST"]),
                Route(
                    "/table/host.json",
                    lambda _: JSONResponse({"tables": True}, headers=_PAGE_HEADERS),
                ),
                Mount("/table/files", Site(self._web)),
                Route("/table/{code}", self._page),
                Route("/table/{code}/ways", self._ways),
                WebSocketRoute("/table/{code}/socket", self._socket),
                Mount("/", Site(self._web)),
            ]
        )

    def _is_ours(self, call: HTTPConnection) -> bool:
        """From our own page. A name that another site has pointed at this machine does not count."""
        host = call.headers.get("host", "")
        return self._is_known_as(host) and urlsplit(call.headers.get("origin", "")).netloc == host

    def _is_known_as(self, host: str) -> bool:
        name, machine = (
            urlsplit(f"//{host}").hostname or "",
            gethostname().lower().partition(".")[0],
        )
        known = name in ("localhost", machine, f"{machine}.local", urlsplit(self._address).hostname)
        with suppress(ValueError):
            known = known or bool(ip_address(name))
        return known

    async def _lobby(self, request: Request) -> Response:
        if code := re.sub(r"[^A-Z0-9]", "", tidy_code(request.query_params.get("code", ""))):
            return RedirectResponse(f"table/{code}")
        return HTMLResponse(lobby("table/files/"), headers=_PAGE_HEADERS)

    async def _page(self, request: Request) -> Response:
        code = tidy_code(request.path_params["code"])
        if self._door.is_wrong(_caller(request), code):
            return HTMLResponse(lobby("files/", NO_SUCH_TABLE), 404, _PAGE_HEADERS)
        if code != request.path_params["code"]:
            return RedirectResponse(code)
        return HTMLResponse(
            guest_page((self._web / "index.html").read_text("utf-8")), headers=_PAGE_HEADERS
        )

    async def _ways(self, request: Request) -> Response:
        """For a page whose socket does not open. Only one with a table's code learns the addresses."""
        host, code = request.headers.get("host", ""), request.path_params["code"]
        addresses = self._addresses() if self._door.is_right(_caller(request), code) else []
        ways = {"called": host, "is_known": self._is_known_as(host), "addresses": addresses}
        return JSONResponse(ways, headers=_PAGE_HEADERS)

    async def _open(self, request: Request) -> Response:
        if not self._is_ours(request):
            return PlainTextResponse(
                "A table can be opened only from this host's own pages. Behind a proxy, give --address.",
                403,
            )
        if not self._rates.hit(limits.NEW_TABLES, _caller(request)):
            return PlainTextResponse(
                "Too many tables have been opened from here in the last hour.", 429
            )
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > limits.MOST_UPLOAD:
                return PlainTextResponse(
                    f"It is over {limits.MOST_UPLOAD // 10**6} MB. Back up only the one game.", 413
                )
        try:
            new = request.query_params.get("new")
            backup = new_game(new) if new else await aside("Reading it", game_in, bytes(body))
            code, secret = await self._tables.lay(backup)
        except (FullError, RefusedError) as fault:
            return PlainTextResponse(str(fault), 507)
        except (StoreError, NonsenseError) as fault:
            return PlainTextResponse(explained(fault), 400)
        return JSONResponse({"code": code, "secret": secret}, 201, _PAGE_HEADERS)

    async def _socket(self, socket: WebSocket) -> None:
        if not self._is_ours(socket):
            return await socket.close()
        await socket.accept()
        code, closing = socket.path_params["code"], (1011, "")
        self._connections += 1
        try:
            if refusal := await self._seat(socket, code):
                closing = REFUSED, refusal
        except ForgottenError:
            closing = FORGOTTEN, ""
        except TooMuchError:
            closing = (
                REFUSED,
                "This phone sent too much at once, and has been cut off. Open the table again.",
            )
        except StoreError as fault:
            closing = REFUSED, f"This table cannot be opened. {fault}"[:120]
        except (TimeoutError, WebSocketDisconnect):  # before its hello
            pass
        except Exception as fault:  # only its kind, since its words could quote a secret
            _log.error("A phone's line to a table broke: %s", type(fault).__name__)
        finally:
            self._connections -= 1
        with suppress(Exception):
            await socket.close(*closing)
        return None

    async def _seat(self, socket: WebSocket, code: str) -> str:
        """Serves the phone until it goes, or says why not."""
        async with asyncio.timeout(10):
            hello = await socket.receive_json()
        if not re.fullmatch(r"[0-9a-f]{64}", hello["secret"]):
            return "This phone's secret is damaged. Clear this site's data, and join again."
        phone, resuming = phone_id(hello["secret"]), bool(int(hello.get("heard", 0)))
        if refusal := await self._door.refusal(
            _caller(socket), code, phone, self._connections, resuming=resuming
        ):
            return refusal
        live, line = await self._tables.get(code), secrets.token_hex(8)
        await self._lines.serve(
            socket,
            hello,
            live,
            phone,
            lambda: Guest(live, phone, self._addresses.invitation(live, socket.headers["origin"])),
            lambda limit: self._rates.hit(limit, line),
        )
        return ""
