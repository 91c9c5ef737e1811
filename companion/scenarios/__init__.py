"""The starts of games: the schema of a scenario, the built-in ones, and the examples."""
