"""What a game's events add up to: plain values, with no behaviour but lookups."""
