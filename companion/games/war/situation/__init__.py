"""Changes to a campaign's tracks, facts and markers.

Each event holds the thing as it was and as it is, so that the story needs no earlier situation.
"""
