"""Runs ruff, mypy and the import check, and actionlint on the workflows if it is installed."""

import os
import shutil
import sys

from environment import PYTHON, prepare, run

python = prepare("lint")
checks = [
    (python, "-m", "ruff", "check", "."),
    (python, "-m", "ruff", "format", "--check", "."),
    (python, "-m", "mypy"),
    (str(PYTHON.with_name("lint-imports")),),
]
if shutil.which("actionlint") or os.environ.get("CI"):
    checks.append(("actionlint",))
else:
    print("actionlint is not installed, so the workflows were not checked.")
failures = [check for check in checks if run(*check)]
sys.exit(bool(failures))
