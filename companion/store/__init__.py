"""Journals in TinyDB, kept in IndexedDB or in files."""
