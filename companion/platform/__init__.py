"""The browser or the operating system."""
