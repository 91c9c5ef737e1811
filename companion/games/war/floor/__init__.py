"""Open debate at a live table: the floor, its reasons and votes, and the countdown."""
