"""Controls and layout that know no game."""
