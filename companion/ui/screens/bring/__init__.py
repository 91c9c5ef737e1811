"""Screens that take players' own lists and messages. Each is loaded when it is first opened."""
