"""The released commit, for the tests and the benchmark that compare this one with it."""

import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path

RELEASED = "2a080ae"


def check_out(folder: Path) -> Path:
    here = Path(__file__).parent.parent
    archive = subprocess.check_output(["git", "archive", RELEASED], cwd=here)
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


def build(checkout: Path, out: Path) -> Path:
    subprocess.check_call([sys.executable, "-m", "companion", "build", "--out", out], cwd=checkout)
    return out
