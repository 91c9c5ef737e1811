"""A Balkan League war: nations, armies, places and moves."""
