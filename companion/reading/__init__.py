"""Readers of the text that players paste or bring as files."""
