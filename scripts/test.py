"""Sets everything up, a browser included, and runs pytest with any arguments given."""

import sys

from environment import prepare, run

python = prepare("test")
sys.exit(
    run(python, "scripts/browsers.py", "chromium")
    or run(python, "-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *sys.argv[1:])
)
