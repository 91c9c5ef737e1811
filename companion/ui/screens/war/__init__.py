"""The Campaign tab in a war."""
