"""Where the makings of the bundle are, in a checkout or in an installed copy."""

import hashlib
import os
import sys
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

PACKAGE = Path(__file__).parent.parent
# A wheel carries `assets/` inside the package.
INSTALLED = (PACKAGE / "assets").is_dir()
ASSETS = PACKAGE / "assets" if INSTALLED else PACKAGE.parent / "assets"

# What runs on the phone, by import name and distribution. All of it is pure Python.
PHONE_LIBRARIES = {
    "flet": "flet",
    "tinydb": "tinydb",
    "msgpack": "msgpack",
    "repath": "repath",
    "six": "six",
    "attr": "attrs",
    "attrs": "attrs",
    "cattrs": "cattrs",
    "typing_extensions": "typing_extensions",
}


def library_path(name: str) -> Path:
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise FileNotFoundError(f"The package {name} is not installed.")
    return Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)


def runtime() -> Path:
    """The Flutter client and Pyodide, as the flet-web wheel holds them."""
    return library_path("flet_web") / "web"


def files_under(folder: Path) -> list[Path]:
    """Without dotfiles: some hosts refuse them, and one missing file stops the offline copy."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file()
        and not any(
            part.startswith((".", "__pycache__")) for part in path.relative_to(folder).parts
        )
    )


def fingerprint(base_url: str) -> str:
    """Changes whenever a new build would differ."""
    versions = [version(name) for name in ("flet-web", *PHONE_LIBRARIES.values())]
    digest = hashlib.sha256(repr([base_url, versions]).encode())
    for folder in (PACKAGE, ASSETS):
        for path in files_under(folder):
            digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def served_folder() -> Path:
    """Where `companion` keeps the build that it serves. An installed copy uses the user's cache."""
    if not INSTALLED:
        return PACKAGE.parent / "build" / "web"
    usual = Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")
    cache = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or usual
    return Path(cache) / "matrix-companion" / "web"
