"""Packages the baseline plainly: Flet's own page and worker, source files, and CanvasKit."""

import re
import shutil
import zipfile
from pathlib import Path

import flet as ft
import flet_web

from companion.packaging.sources import files_under, library_path, runtime

SOURCE = Path(__file__).parent / "baseline"
POLICY = "default-src 'self' blob: data: 'unsafe-inline' 'wasm-unsafe-eval'"


def build_baseline(out: Path) -> None:
    shutil.copytree(runtime(), out)
    shutil.copy(SOURCE / "service-worker.js", out)
    with zipfile.ZipFile(out / "app.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(SOURCE / "main.py", "main.py")
        for root in map(library_path, ("flet", "tinydb", "repath", "six", "msgpack")):
            for path in files_under(root) if root.is_dir() else [root]:
                if path.suffix in (".py", ".json"):
                    archive.write(
                        path, f"__pypackages__/{path.relative_to(root.parent).as_posix()}"
                    )
    page, bootstrap = out / "index.html", out / "flutter_bootstrap.js"
    flet_web.patch_index_html(
        str(page), "/", pyodide=True, pyodide_script_path="main.py", pyodide_version="bundled",
        app_package_url="app.zip", web_renderer=ft.WebRenderer.CANVAS_KIT,
        route_url_strategy=ft.RouteUrlStrategy.HASH, no_cdn=True,
    )  # fmt: skip
    flet_web.patch_font_manifest_json(str(out / "assets/FontManifest.json"))
    head = f'<head><meta http-equiv="Content-Security-Policy" content="{POLICY}">'
    html = page.read_text("utf-8").replace('"pyodide/pyodide.mjs"', '"./pyodide/pyodide.mjs"')
    page.write_text(html.replace("<head>", head), "utf-8")
    script = re.sub(
        r"serviceWorkerSettings: \{.*?\},", "", bootstrap.read_text("utf-8"), flags=re.S
    )
    bootstrap.write_text(script, "utf-8")
