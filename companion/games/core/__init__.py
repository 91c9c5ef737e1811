"""The flow from a command to its events, and what every kind of game shares."""
