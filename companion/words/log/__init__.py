"""Each event's line in the log, by the package that the event is in."""
