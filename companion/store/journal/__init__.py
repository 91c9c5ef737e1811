"""One game's append-only record."""
