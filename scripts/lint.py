"""Checks the Python and, with their tools installed, the JavaScript and the workflows."""

import os
import shutil
import sys

from environment import PYTHON, ROOT, prepare, run

python = prepare("lint")
checks: list[tuple[str, ...]] = [
    (python, "-m", "ruff", "check", "."),
    (python, "-m", "ruff", "format", "--check", "."),
    (python, "-m", "mypy"),
    (str(PYTHON.with_name("lint-imports")),),
]
scripts = [str(path) for path in ROOT.glob("assets/web/*.js")]
npx = (shutil.which("npx") or "npx", "--yes", "--package")
optional = {
    "actionlint": [("actionlint",)],
    "npx": [
        (*npx, "@biomejs/biome@2.6.11", "biome", "lint", "--error-on-warnings", *scripts),
        *(
            (*npx, "typescript@7.1.2", "tsc", "--project", f"scripts/js/{where}.json")
            for where in ("page", "workers")
        ),
    ],
}
for tool, its_checks in optional.items():
    if shutil.which(tool) or os.environ.get("CI"):
        checks += its_checks
    else:
        print(f"{tool} is not installed, so its checks were left out.")
failures = [check for check in checks if run(*check)]
sys.exit(bool(failures))
