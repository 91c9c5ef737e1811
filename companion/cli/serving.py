"""The commands that build the app and serve it."""

import ssl
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated

import typer

from companion.cli.options import PORT, TablesOption, check_address, tables_folder
from companion.cli.saying import fail
from companion.host.lan import addresses_now, qr_code
from companion.host.server import listen, make_server, serve_until_stopped
from companion.host.table_folder import LETTERS
from companion.host.table_site import TableSite
from companion.host.tables import Tables
from companion.host.tenancy import InUseError, Whereabouts, tenancy
from companion.packaging import bundle
from companion.packaging.sources import served_folder
from companion.platform.native import code_stamp


def serve(
    context: typer.Context,
    port: Annotated[int, typer.Option(min=0, max=65535, help="Games are kept per port.")] = PORT,
    open_browser: Annotated[
        bool, typer.Option("--open/--no-open", help="Open the browser.")
    ] = True,
    lan: Annotated[bool, typer.Option("--lan", help="Serve phones on the same Wi-Fi too.")] = False,
    cert: Annotated[Path | None, typer.Option(help="A PEM certificate, to serve HTTPS.")] = None,
    key: Annotated[Path | None, typer.Option(help="The certificate's PEM key.")] = None,
    tables: TablesOption = None,
    address: Annotated[str, typer.Option(help="The address that phones use, behind a proxy.")] = "",
    codes: Annotated[
        str, typer.Option(help="A letter to start this host's codes, among several hosts.")
    ] = "",
) -> None:
    """Matrix Companion. With no command: build the app if need be, serve it and open it."""
    if context.invoked_subcommand:
        return
    _check_certificate(cert, key)
    check_address(address)
    if codes.upper() not in ("", *LETTERS):
        fail(f"--codes is one of {LETTERS}.")
    try:
        listener = listen("0.0.0.0" if lan else "127.0.0.1", port)
    except OSError as error:
        fail(f"Cannot serve on port {port}: {error.strerror}. Choose another with --port.")
    kept = Tables(tables_folder(context), code_stamp(), codes.upper())
    scheme, port = "https" if cert else "http", listener.getsockname()[1]
    with listener, _keeping(kept, Whereabouts(scheme, port, lan, address)):
        folder = served_folder()
        if not bundle.is_current(folder):
            build(folder)
        here = f"{scheme}://localhost:{port}/"

        def on_lan() -> list[str]:
            return addresses_now(scheme, port) if lan else []

        server = make_server(TableSite(folder, kept, address, on_lan).app(), cert, key)
        if lan:
            typer.echo(invitation([f"{each}/" for each in on_lan()]))
        typer.echo(f"Live tables are kept in {kept.folder}")
        typer.echo(f"Serving at {here} (Ctrl+C stops it)")
        if open_browser:
            webbrowser.open(here)
        serve_until_stopped(server, listener)


@contextmanager
def _keeping(tables: Tables, whereabouts: Whereabouts) -> Iterator[None]:
    with ExitStack() as held:
        try:
            held.enter_context(tenancy(tables.folder, whereabouts))
            held.enter_context(tables.swept())
        except InUseError:
            fail(
                f"The folder {tables.folder} is in use by another host. "
                "Stop that one, or give this one its own with --tables."
            )
        except OSError as error:  # the app itself needs no tables
            typer.echo(f"Cannot keep live tables in {tables.folder}: {error.strerror}.", err=True)
        yield


def invitation(urls: list[str]) -> str:
    if not urls:
        return "This machine is on no network, so no phone can reach it."
    lines = [qr_code(urls[0]), f"On a phone on the same Wi-Fi, scan that or open {urls[0]}"]
    if urls[1:]:
        lines.append(f"If that fails, try {' or '.join(urls[1:])}")
    if urls[0].startswith("http:"):
        lines.append(
            "Phones can play and save there, but installing needs HTTPS (--cert and --key)."
        )
    return "\n".join(lines)


def build(
    out: Annotated[Path, typer.Option(help="The folder to write.")] = Path("build/web"),
    base_url: Annotated[str, typer.Option(help="The path it is hosted at. By default, any.")] = "",
) -> None:
    """Write the static, installable web app."""
    try:
        bundle.build(out, base_url)
    except bundle.BuildError as error:
        fail(str(error))
    except OSError as error:
        fail(f"Cannot build in {out}: {error.strerror or error}.")
    typer.echo(f"Built {out}")


def _check_certificate(cert: Path | None, key: Path | None) -> None:
    if cert is None and key is None:
        return
    if cert is None or key is None:
        fail("--cert and --key go together.")
    for path in (cert, key):
        if not path.is_file():
            fail(f"There is no file {path}.")
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(cert, key, password="")
    except OSError:
        fail(f"{cert} and {key} are not a PEM certificate and its unencrypted key.")
