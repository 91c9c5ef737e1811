"""Makes the project's virtual environment. Standard library only, since it runs first."""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepare(extra: str = "") -> str:
    """The environment's Python, with the project installed. Needs a network only the first time."""
    if sys.version_info[:2] < (3, 11):  # noqa: UP036
        sys.exit("Matrix Companion needs Python 3.11 or later.")
    stamp = VENV / f"installed-{extra or 'app'}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return str(PYTHON)
    print("Installing into .venv (only this once)", flush=True)
    fresh = not any(VENV.glob("installed-*")) or not PYTHON.exists()
    if fresh and run(sys.executable, "-m", "venv", "--clear", str(VENV)):
        sys.exit("Python could not make an environment. On Debian, install python3-venv.")
    if run(str(PYTHON), "-m", "pip", "install", "--quiet", "-e", f".[{extra}]" if extra else "."):
        sys.exit("pip could not install the project. Check the network and try again.")
    stamp.write_text(wanted)
    return str(PYTHON)


def run(*command: str, cwd: Path | None = ROOT) -> int:
    try:
        return subprocess.call(command, cwd=cwd)
    except KeyboardInterrupt:
        return 130
