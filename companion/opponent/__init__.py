"""What the app's nations do and say. It is plain rules, and nothing here loads at launch."""
