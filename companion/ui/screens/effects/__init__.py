"""Choosing, listing and repealing effects."""
