"""What every command needs in order to write to a terminal."""

import unicodedata
from typing import NoReturn

import typer


def printable(line: str) -> str:
    """A name from a file must not be able to steer the terminal."""
    return "".join("?" if unicodedata.category(c) == "Cc" else c for c in line)


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
