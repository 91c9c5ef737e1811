"""The `companion` command."""

import csv
import io
import re
import ssl
import sys
import unicodedata
import webbrowser
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, NoReturn

import typer
from platformdirs import user_data_path

from companion.host.lan import lan_addresses, qr_code
from companion.host.server import listen, make_server, serve_until_stopped
from companion.host.table_site import TableSite
from companion.host.tables import LETTERS, Tables
from companion.packaging import bundle
from companion.packaging.sources import served_folder
from companion.platform.native import code_stamp
from companion.reports.plain import strength_lines
from companion.rules.errors import NonsenseError
from companion.scenarios.reading import read_scenarios
from companion.store.errors import StoreError
from companion.store.exchange.backup import MOST_BYTES, read_backup
from companion.store.exchange.backup_text import ENTRY, text_of
from companion.words.effects import change_words
from companion.words.grammar import counted
from companion.words.progress import progress
from companion.words.reading import files
from companion.words.reading.army_lists import read_armies
from companion.words.reading.house_rules import MOST_CHARACTERS, START, read_rules
from companion.words.reading.tables import as_text
from companion.words.reading.unit_drafts import Brackets
from companion.words.refusals import explained

# Browsers keep games by address, so the port is fixed and never chosen at random.
PORT = 8550

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback(invoke_without_command=True)
def serve(
    context: typer.Context,
    port: Annotated[int, typer.Option(min=0, max=65535, help="Games are kept per port.")] = PORT,
    open_browser: Annotated[
        bool, typer.Option("--open/--no-open", help="Open the browser.")
    ] = True,
    lan: Annotated[bool, typer.Option("--lan", help="Serve phones on the same Wi-Fi too.")] = False,
    cert: Annotated[Path | None, typer.Option(help="A PEM certificate, to serve HTTPS.")] = None,
    key: Annotated[Path | None, typer.Option(help="The certificate's PEM key.")] = None,
    tables: Annotated[
        Path | None,
        typer.Option(help="Where live tables are kept. By default, in your data folder."),
    ] = None,
    address: Annotated[str, typer.Option(help="The address that phones use, behind a proxy.")] = "",
    codes: Annotated[
        str, typer.Option(help="A letter to start this host's codes, among several hosts.")
    ] = "",
) -> None:
    """Matrix Companion. With no command: build the app if need be, serve it and open it."""
    if context.invoked_subcommand:
        return
    _check_certificate(cert, key)
    if address and not re.fullmatch(r"https?://[^/\s]+/?", address):
        _fail("--address is a site with no path, such as https://games.example.org.")
    if codes.upper() not in ("", *LETTERS):
        _fail(f"--codes is one of {LETTERS}.")
    try:
        listener = listen("0.0.0.0" if lan else "127.0.0.1", port)
    except OSError as error:
        _fail(f"Cannot serve on port {port}: {error.strerror}. Choose another with --port.")
    with listener:
        folder = served_folder()
        if not bundle.is_current(folder):
            build(folder)
        here = f"{'https' if cert else 'http'}://{{}}:{listener.getsockname()[1]}/"
        on_lan = [here.format(host) for host in lan_addresses()] if lan else []
        kept = Tables(
            tables or user_data_path("matrix-companion", False) / "tables",
            code_stamp(),
            codes.upper(),
        )
        server = make_server(
            TableSite(folder, kept, address or "".join(on_lan[:1])).app(), cert, key
        )
        if lan:
            typer.echo(invitation(on_lan))
        typer.echo(f"Live tables are kept in {kept.folder}")
        typer.echo(f"Serving at {here.format('localhost')} (Ctrl+C stops it)")
        if open_browser:
            webbrowser.open(here.format("localhost"))
        serve_until_stopped(server, listener)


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


@app.command()
def build(
    out: Annotated[Path, typer.Option(help="The folder to write.")] = Path("build/web"),
    base_url: Annotated[str, typer.Option(help="The path it is hosted at. By default, any.")] = "",
) -> None:
    """Write the static, installable web app."""
    try:
        bundle.build(out, base_url)
    except bundle.BuildError as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"Cannot build in {out}: {error.strerror or error}.")
    typer.echo(f"Built {out}")


@app.command()
def check(
    file: Annotated[
        Path, typer.Argument(help="A backup, a scenario, or house rules.", readable=False)
    ],
) -> None:
    """Read a backup, a scenario or house rules, and print what it holds, or its fault."""
    try:
        with file.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
        lines = list(_reader_of(file, data)(data))
    except OSError as error:
        _fail(f"{file}: {error.strerror}.")
    except (StoreError, NonsenseError) as fault:
        _fail(_printable(f"{file}: {explained(fault)}"))
    for line in lines:
        typer.echo(_printable(line))


@app.command()
def army(
    file: Annotated[Path, typer.Argument(help="An army list, as text or CSV.", readable=False)],
    brackets: Annotated[
        Brackets | None, typer.Option(help="What a bare number in brackets counts.")
    ] = None,
) -> None:
    """Read an army list as the app does, and print its units as CSV."""
    try:
        with file.open("rb") as stream:
            text = files.text_of_file(stream.read(files.MOST_BYTES + 1))
        read = read_armies(text, brackets=brackets)
    except OSError as error:
        _fail(_printable(f"{file}: {error.strerror}."))
    except NonsenseError as fault:
        _fail(_printable(f"{file}: {fault}"))
    notes = [f"Numbers in brackets are taken as {read.brackets}."] if read.brackets else []
    for line in read.lines:
        notes += (f"Guessed: {guess}" for guess in line.guesses)
        if line.outcome == "unread":
            notes.append(f"Not read: {line.text} ({line.why})")
    for note in notes:
        typer.echo(_printable(note), err=True)
    rows = [
        [as_text(_printable(name)) for name in (roster.name, unit.name, unit.troop, unit.weapon)]
        + [str(unit.stands)]
        for roster in read.rosters
        for unit in roster.units
    ]
    if not rows:
        _fail(_printable(f"{file}: No unit was found."))
    if isinstance(sys.stdout, io.TextIOWrapper):  # the locale's encoding might lose a name
        sys.stdout.reconfigure(encoding="utf-8")
    sheet = csv.writer(sys.stdout, lineterminator="\n")
    sheet.writerows([["side", "unit", "troop", "weapon", "stands"], *rows])


def _reader_of(file: Path, data: bytes) -> Callable[[bytes], Iterator[str]]:
    if file.suffix.lower() == ".toml" or re.search(rb"(?m)^[ \t]*\[\[?wars[.\]]", data):
        return _scenario
    return _rules if _holds_rules(data) else _games


def _scenario(data: bytes) -> Iterator[str]:
    for war in read_scenarios(text_of(data)).wars:
        counts = (
            counted(len(war.places), "place"),
            counted(len(war.nations), "nation"),
            counted(len(war.armies), "army", "armies"),
        )
        yield f"{war.scenario} ({', '.join(counts)})"


def _holds_rules(data: bytes) -> bool:
    """A backup may quote their title, in a name or an argument."""
    text = text_of(data) if len(data) <= 4 * MOST_CHARACTERS else ""
    return bool(START.search(text)) and not ENTRY.search(text)


def _rules(data: bytes) -> Iterator[str]:
    read = read_rules(text_of(data))
    yield counted(len(read.rules), "house rule")
    yield from (f"  {change_words(rule.change)} ({rule.duration})" for rule in read.rules)
    yield from (f"Not read: {line}" for line in read.unread)
    if read.doubt:
        yield read.doubt


def _games(data: bytes) -> Iterator[str]:
    for saved in read_backup(data):
        entries = counted(len(saved.entries), "entry", "entries")
        yield f"{saved.game.name} ({progress(saved.game)}, {entries})"
        yield from (f"  {line}" for line in strength_lines(saved.game))


def _printable(line: str) -> str:
    """A name from a file must not be able to steer the terminal."""
    return "".join("?" if unicodedata.category(c) == "Cc" else c for c in line)


def _check_certificate(cert: Path | None, key: Path | None) -> None:
    if cert is None and key is None:
        return
    if cert is None or key is None:
        _fail("--cert and --key go together.")
    for path in (cert, key):
        if not path.is_file():
            _fail(f"There is no file {path}.")
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(cert, key, password="")
    except OSError:
        _fail(f"{cert} and {key} are not a PEM certificate and its unencrypted key.")


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


def main() -> None:
    # A console that cannot show a name or the QR code must not end in a traceback.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    app(prog_name="companion")
