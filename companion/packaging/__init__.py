"""Builds and serves the web app. Never shipped to the phone."""
