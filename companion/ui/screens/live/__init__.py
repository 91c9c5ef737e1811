"""The live table: opening one, taking a seat, and bringing the game home."""
