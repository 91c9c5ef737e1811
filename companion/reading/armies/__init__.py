"""Armies, for a battle or for a campaign."""
