"""The two archives of Python that the phone downloads: the app, and the standard library."""

import ast
import io
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from companion.packaging.sources import PACKAGE, PHONE_LIBRARIES, files_under, library_path

# Left out by how the name starts. The browser tests would miss anything here that is needed.
NOT_ON_THE_PHONE = (
    "companion/assets/", "companion/packaging/", "companion/host/",
    "companion/platform/flet_private/thin_client.py", "companion/cli/", "companion/__main__.py",
    "companion/store/shelves/files.py", "companion/platform/native.py", "companion/launch/native.py",
    "companion/platform/photos.py",
    "flet/testing/", "flet/fastapi/", "flet/security/", "flet/cli.py", "flet/pytest_plugin.py",
    "flet/controls/material/icons.json", "flet/controls/cupertino/cupertino_icons.json",
    "cattrs/preconf/",
)  # fmt: skip
UNUSED_STANDARD_LIBRARY = (
    "_pydatetime.py", "_pydecimal.py", "_pyio.py", "_pyrepl/", "argparse.py", "bdb.py",
    "cProfile.py", "cmd.py", "configparser.py", "ctypes/macholib/", "dbm/",
    "doctest.py", "email/", "ftplib.py", "http/", "imaplib.py", "importlib/metadata/",
    "logging/config.py", "logging/handlers.py", "mailbox.py", "modulefinder.py",
    "multiprocessing/", "optparse.py", "pdb.py", "pickletools.py", "plistlib.py", "poplib.py",
    "profile.py", "pstats.py", "pydoc", "smtplib.py", "socketserver.py", "sqlite3/",
    "statistics.py", "tarfile.py", "trace.py", "unittest/", "urllib/request.py", "wave.py",
    "wsgiref/", "xml/", "xmlrpc/", "zoneinfo/",
)  # fmt: skip
USED_ENCODINGS = ("__init__", "aliases", "ascii", "cp437", "cp1252", "latin_1", "utf_", "unicode_")


def app_archive() -> bytes:
    return _zipped(_app_files())


def standard_library(original: Path) -> bytes:
    with zipfile.ZipFile(original) as archive:
        return _zipped((name, archive.read(name)) for name in archive.namelist() if _is_used(name))


def _is_used(name: str) -> bool:
    folder, _, file = name.partition("/")
    if folder == "encodings" and file:
        return file.startswith(USED_ENCODINGS)
    return not name.startswith(UNUSED_STANDARD_LIBRARY)


def _app_files() -> Iterator[tuple[str, bytes]]:
    for root in (PACKAGE, *map(library_path, PHONE_LIBRARIES)):
        for path in files_under(root) if root.is_dir() else [root]:
            name = path.relative_to(root.parent).as_posix()
            if name.startswith(NOT_ON_THE_PHONE):
                continue
            if path.suffix == ".py":
                yield name, _without_prose(path.read_bytes())
            elif path.suffix in (".json", ".toml", ".md", ".png"):
                yield name, path.read_bytes()


def _without_prose(source: bytes) -> bytes:
    """Docstrings are most of Flet's source. Line numbers stay, so tracebacks still point right.

    A dot is left, since a dataclass with no docstring works out its signature to make one.
    """
    lines = source.splitlines()
    for node in ast.walk(ast.parse(source)):
        if not isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            continue
        for part in node.body:
            match part:
                case ast.Expr(value=ast.Constant(value=str()), end_lineno=int(last)):
                    first, indent = part.lineno - 1, lines[part.lineno - 1][: part.col_offset]
                    if not indent.strip():
                        lines[first:last] = [indent + b'"."', *[b""] * (last - first - 1)]
    return b"\n".join([*lines, b""])


def _zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    """With no dates in it, so the same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files:
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()
