"""A table that several phones share: its seats, their rights and their secrets."""
