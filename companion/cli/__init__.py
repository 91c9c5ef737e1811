"""The `companion` command."""

import io
import sys

import typer

from companion.cli import reading, serving, tables

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(serving.serve)
for _command in (serving.build, reading.check, reading.army):
    app.command()(_command)
app.add_typer(tables.app, name="tables")


def main() -> None:
    # A console that cannot show a name or the QR code must not end in a traceback.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    app(prog_name="companion")
