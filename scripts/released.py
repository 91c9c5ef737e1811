"""The released commits, for the tests and the benchmark that compare this one with them."""

import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path

RELEASES = ("2a080ae", "147cc87")  # oldest first


def check_out(folder: Path, commit: str = RELEASES[-1]) -> Path:
    here = Path(__file__).parent.parent
    archive = subprocess.check_output(["git", "archive", commit], cwd=here)
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


def build(checkout: Path, out: Path) -> Path:
    subprocess.check_call([sys.executable, "-m", "companion", "build", "--out", out], cwd=checkout)
    return out
