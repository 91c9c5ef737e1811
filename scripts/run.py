"""Sets everything up and runs `companion`, with any arguments given."""

import sys

from environment import prepare, run

sys.exit(run(prepare(), "-m", "companion", *sys.argv[1:], cwd=None))
