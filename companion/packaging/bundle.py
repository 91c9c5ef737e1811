"""Writes the static, installable web app."""

import base64
import hashlib
import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from companion.packaging.archives import app_archive, standard_library
from companion.packaging.notices import notices
from companion.packaging.sources import ASSETS, files_under, fingerprint, runtime

STAMP = "build.json"

# A browser uses one renderer, and caches only that one.
RENDERERS = {
    "skwasm": ["main.dart.wasm", "main.dart.mjs", "canvaskit/skwasm.js", "canvaskit/skwasm.wasm"],
    "canvaskit": ["main.dart.js", "canvaskit/canvaskit.js", "canvaskit/canvaskit.wasm"],
}
CLIENT = [
    "flutter.js",
    "assets/AssetManifest.bin.json",
    "assets/fonts/roboto.woff2",
    "assets/shaders/ink_sparkle.frag",
    "assets/shaders/stretch_effect.frag",
]
PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]
FONTS = {"Roboto": "roboto.woff2", "Slab": "slab.otf", "Symbols": "symbols.ttf"}

Files = dict[str, bytes]


class BuildError(Exception):
    pass


def build(out: Path, base_url: str = "") -> None:
    """Replace `out` with a new build. With no base URL, the app works under any path."""
    base = _base_href(base_url)
    out = out.resolve()
    if out.exists() and not (out.is_dir() and (_stamp(out) or not any(out.iterdir()))):
        raise BuildError(
            f"{out} holds something other than a build. Choose an empty or new folder."
        )
    files = _bundle(base)
    # Only what the last build wrote is removed: a CNAME or a .git beside it stays.
    for name in set(_stamp(out).get("files", [])) - set(files):
        if (old := (out / name).resolve()).is_relative_to(out):
            old.unlink(missing_ok=True)
    # With no fingerprint until the end, a build that breaks off is known to be ours, and stale.
    _write(out / STAMP, _json({"fingerprint": "", "files": list(files)}))
    for name, content in files.items():
        _write(out / name, content)
    _write(out / STAMP, _json({"fingerprint": fingerprint(base), "files": list(files)}))


def is_current(out: Path, base_url: str = "") -> bool:
    stamp = _stamp(out)
    return stamp.get("fingerprint") == fingerprint(_base_href(base_url)) and all(
        (out / name).is_file() for name in stamp["files"]
    )


def _base_href(base_url: str) -> str:
    path = base_url.strip("/")
    if not re.fullmatch(r"([\w~%-][\w.~%-]*(/|$))*", path, re.ASCII):
        raise BuildError(f"“{base_url}” is not a path such as /club/companion/.")
    return f"/{path}/" if path else "/" if base_url else "./"


def _stamp(out: Path) -> dict[str, Any]:
    try:
        stamp = json.loads((out / STAMP).read_bytes())
    except (OSError, ValueError):
        return {}
    return stamp if isinstance(stamp, dict) and set(stamp) == {"fingerprint", "files"} else {}


def _bundle(base: str) -> Files:
    web = runtime()
    python, python_config = _python(web / "pyodide")
    files = {
        **{name: (web / name).read_bytes() for name in CLIENT},
        **{name: (web / name).read_bytes() for names in RENDERERS.values() for name in names},
        **_folder(ASSETS / "web", ""),
        **_folder(ASSETS / "icons", "icons/"),
        **_folder(ASSETS / "fonts", "assets/fonts/"),
        **python,
        "assets/FontManifest.json": _json(
            [
                {"family": name, "fonts": [{"asset": f"fonts/{file}"}]}
                for name, file in FONTS.items()
            ]
        ),
        "notices.txt": notices(),
    }
    build_id = _name([base.encode(), *files.values()])
    flutter = re.search(
        r"_flutter\.buildConfig = (\{.*\});", (web / "flutter_bootstrap.js").read_text("utf-8")
    )
    if flutter is None:
        raise BuildError("This version of flet-web is not the one that pyproject.toml pins.")
    config = {"id": build_id, "flutter": json.loads(flutter[1]), **python_config}
    page = files["index.html"].replace(b"%BASE%", base.encode())
    files["index.html"] = page.replace(b"%BUILD%", _json(config))

    worker = files.pop("service-worker.js")
    digests = {
        name: base64.b64encode(hashlib.sha256(data).digest()).decode()
        for name, data in files.items()
    }
    renderers = {
        kind: {name: digests.pop(name) for name in names} for kind, names in RENDERERS.items()
    }
    listing = {"id": build_id, "files": digests, "renderers": renderers}
    return {
        **files,
        ".nojekyll": b"",
        "service-worker.js": worker.replace(b"BUILD_LISTING", _json(listing)),
    }


def _python(pyodide: Path) -> tuple[Files, dict[str, object]]:
    """Named by their contents, so that no cache can mix two versions in one snapshot."""
    interpreter = {name: (pyodide / name).read_bytes() for name in PYODIDE}
    interpreter["python_stdlib.zip"] = standard_library(pyodide / "python_stdlib.zip")
    archive = app_archive()
    folder, app = f"pyodide-{_name(interpreter.values())}", f"app-{_name([archive])}.zip"
    files = {app: archive, **{f"{folder}/{name}": data for name, data in interpreter.items()}}
    lock = {
        "info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"],
        "packages": {},
    }
    return files, {"app": app, "pyodide": folder, "lock": lock, "snapshot": _name(files.values())}


def _folder(folder: Path, prefix: str) -> Files:
    return {prefix + path.name: path.read_bytes() for path in files_under(folder)}


def _name(contents: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for content in contents:
        digest.update(content)
    return digest.hexdigest()[:12]


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
