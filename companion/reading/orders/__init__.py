"""Orders, from players' messages."""
