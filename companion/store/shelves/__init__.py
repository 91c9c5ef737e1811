"""Where texts are kept (memory, files, IndexedDB), and TinyDB on top of that."""
