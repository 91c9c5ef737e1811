"""A Politics by Other Means battle: players, units, turns and interruptions."""
