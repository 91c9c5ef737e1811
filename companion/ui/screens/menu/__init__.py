"""What the header leads to: games, the log, and the menu."""
