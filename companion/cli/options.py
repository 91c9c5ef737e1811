"""What serving and `companion tables` both ask."""

import re
from pathlib import Path
from typing import Annotated, Any

import typer
from platformdirs import user_data_path

from companion.cli.saying import fail

# Browsers keep games by address, so the port is fixed and never chosen at random.
PORT = 8550

TablesOption = Annotated[
    Path | None, typer.Option(help="Where live tables are kept. By default, in your data folder.")
]


def tables_folder(context: typer.Context) -> Path:
    """--tables may come before or after any word of the command."""
    level: Any = context
    while level:
        if named := level.params.get("tables"):
            return Path(named)
        level = level.parent
    return user_data_path("matrix-companion", False) / "tables"


def check_address(address: str) -> None:
    if address and not re.fullmatch(r"https?://[^/\s]+/?", address):
        fail(
            "--address starts with http:// or https:// and has no path, "
            "such as https://games.example.org."
        )
