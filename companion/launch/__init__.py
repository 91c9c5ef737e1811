"""Where the app starts, in a browser's worker or on CPython."""
