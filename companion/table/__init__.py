"""Games in play. Nothing here knows of a screen."""
