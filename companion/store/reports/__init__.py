"""A game written out for people: a diary, a table of strengths, a summary."""
