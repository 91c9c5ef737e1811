"""For every commit: lint, and the tests that need no browser."""

import sys

from environment import prepare, run

python = prepare("test")
quick = ("--numprocesses=auto", "--dist=worksteal", "--quiet", "-m", "not slow and not engines")
sys.exit(run(sys.executable, "scripts/lint.py") | run(python, "-m", "pytest", *quick))
