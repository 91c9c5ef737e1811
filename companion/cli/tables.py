"""`companion tables`: looking after a host's tables from its own machine, running or not."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from companion.cli.options import PORT, TablesOption, check_address, tables_folder
from companion.cli.saying import fail, printable
from companion.host import limits
from companion.host.lan import qr_code
from companion.host.table_folder import CODE, TableFolder, folders_in
from companion.host.tables import tidy_code
from companion.host.tenancy import Whereabouts, is_running, last_whereabouts
from companion.platform.native import code_stamp
from companion.reports.plain import file_name
from companion.store.errors import StoreError
from companion.table.live.guest import Guest
from companion.table.live.invitation import Invitation
from companion.table.live.live_table import LiveTable, Seating
from companion.table.live.rights import UMPIRE_SEAT
from companion.table.live.seat_links import LINK_MINUTES, SeatLinks, link_to
from companion.words.progress import progress

Code = Annotated[str, typer.Argument(help="The table's six characters.")]


class _Commands(TyperGroup):
    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        """Phones show a code in two halves, which a shell passes as two words."""
        halves = args[1:3]
        if [len(half) for half in halves] == [3, 3] and CODE.fullmatch(tidy_code("".join(halves))):
            args = [args[0], "".join(halves), *args[3:]]
        return super().resolve_command(ctx, args)


app = typer.Typer(cls=_Commands)


@app.callback(invoke_without_command=True)
def listing(context: typer.Context, tables: TablesOption = None) -> None:
    """List the live tables, or look after one. The host may be running."""
    if context.invoked_subcommand:
        return
    home = tables_folder(context)
    with _faults(home):
        found = [folder for folder in folders_in(home) if folder.is_table]
    if not found:
        typer.echo(f"There are no tables in {home}.")
        return
    rows = [("Code", "Game", "State", "Last played", "Seats"), *map(_row, found)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        typer.echo(printable("  ".join(map(str.ljust, row, widths)).rstrip()))


def _row(folder: TableFolder) -> tuple[str, str, str, str, str]:
    try:
        live = _read(folder)
    except StoreError as fault:
        return folder.code, "", "unreadable", "", str(fault)
    game, last = live.table.game, live.table.journal.last
    taken = [name for seat, name in live.seats.items() if seat in live.taken]
    return (
        folder.code,
        f"{game.name} ({progress(game)})",
        _state(live.seating),
        _day(last.at) if last else "",
        f"{len(taken)} of {len(live.seats)}: {', '.join(taken)}".removesuffix(": "),
    )


def _state(seating: Seating) -> str:
    if not seating.closed:
        return "open"
    return f"{'closed as idle' if seating.lapsed else 'closed'} {_day(seating.closed)}"


def _day(at: int) -> str:
    try:
        return time.strftime("%Y-%m-%d", time.localtime(at))
    except (OverflowError, OSError, ValueError):  # an uploaded game can say anything
        return "?"


@app.command()
def link(
    context: typer.Context,
    code: Code,
    address: Annotated[
        str, typer.Option(help="The address that phones use. By default, the host's latest.")
    ] = "",
    tables: TablesOption = None,
) -> None:
    """Print a one-use link and QR code that make a phone the umpire."""
    check_address(address)
    with _table(context, code) as folder:
        closed = asyncio.run(folder.seating()).closed
        token = asyncio.run(SeatLinks(folder.shelf).issue(UMPIRE_SEAT))
    home = folder.path.parent
    host = last_whereabouts(home) or Whereabouts("http", PORT, lan=True)
    sites = host._replace(address=address or host.address).addresses()
    first, *others = (link_to(f"{site}/table/{folder.code}", token) for site in sites)
    typer.echo(qr_code(first))
    typer.echo(f"To be the umpire of {folder.code}, scan that or open {first}")
    for other in others:
        typer.echo(f"If that fails, try {other}")
    typer.echo(f"It works once, within {LINK_MINUTES} minutes, and shows every secret of the game.")
    if not is_running(home):
        typer.echo("The host is not running. Start it first, with --lan for phones on the Wi-Fi.")
    elif "//localhost:" in first:
        typer.echo("Only this machine can open it. Phones need a network, and a host with --lan.")
    if closed:
        typer.echo(f"The table is closed. To play on: companion tables reopen {folder.code}")


@app.command()
def backup(
    context: typer.Context,
    code: Code,
    file: Annotated[
        Path | None,
        typer.Argument(help="A new file, or a folder for it. By default, here.", readable=False),
    ] = None,
    tables: TablesOption = None,
) -> None:
    """Write the table's game as a backup, which any app can import."""
    with _table(context, code) as folder:
        live = _read(folder)
        umpire = Guest(live, live.seating.keeper, Invitation(live.code, ""))
        text = asyncio.run(umpire.copy())
    file = file or Path()
    try:
        if file.is_dir():
            file /= file_name(f"{folder.code} {live.table.game.name}", "json")
        _write_new(file, text)
    except FileExistsError:
        fail(printable(f"{file} is there already. Name another file."))
    except OSError as error:
        fail(printable(f"Cannot write {file}: {error.strerror}."))
    for warning in (*live.library.warnings, *umpire.library.warnings):
        typer.echo(printable(warning), err=True)
    typer.echo(printable(f"Wrote {file}"))


def _write_new(file: Path, text: str) -> None:
    stream = file.open("xb")
    try:
        with stream:
            stream.write(text.encode())
    except OSError:
        file.unlink()  # half a backup would pass for a whole one
        raise


@app.command()
def close(context: typer.Context, code: Code, tables: TablesOption = None) -> None:
    """End play, as the umpire's Close the table does."""
    with _table(context, code) as folder:
        if not asyncio.run(folder.close()):
            typer.echo(f"{folder.code} is closed already.")
            return
    typer.echo(
        f"{folder.code} is closed, and is kept for {limits.DAYS_KEPT} days. "
        "Its phones can now keep a copy, with every secret in it."
    )


@app.command()
def reopen(context: typer.Context, code: Code, tables: TablesOption = None) -> None:
    """Let play go on at a closed table, with everyone in their seats."""
    with _table(context, code) as folder:
        was_closed = asyncio.run(folder.reopen())
    typer.echo(f"{folder.code} is open {'again' if was_closed else 'already'}.")


@app.command()
def remove(
    context: typer.Context,
    code: Code,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
    tables: TablesOption = None,
) -> None:
    """Delete a table and its game for good, after asking."""
    with _table(context, code) as folder:
        if not yes:
            typer.echo(printable("  ".join(filter(None, _row(folder)))))
            typer.confirm("Remove this table and its game for good?", abort=True)
        folder.remove()
    if folder.path.exists():
        fail(f"{folder.code} is no longer a table, but some files are left in {folder.path}.")
    typer.echo(f"{folder.code} is removed.")


@contextmanager
def _table(context: typer.Context, typed: str) -> Iterator[TableFolder]:
    home, code = tables_folder(context), tidy_code(typed)
    folder = TableFolder(home / code)
    with _faults(folder.path):
        if not (CODE.fullmatch(code) and folder.is_table):
            fail(printable(f"There is no table {code} in {home}. To list them: companion tables"))
        yield folder


@contextmanager
def _faults(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fail(printable(f"{path}: {error.strerror}."))
    except StoreError as fault:
        fail(printable(f"{path}: {fault}"))


def _read(folder: TableFolder) -> LiveTable:
    return asyncio.run(folder.likeness(code_stamp()))
