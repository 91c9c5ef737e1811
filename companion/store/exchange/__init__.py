"""Backups: games on their way out of this device, or into it."""
