"""Serves the app and its live tables. Never sent to the phone."""
