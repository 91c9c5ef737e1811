"""Facts into sentences, and players' text into facts."""
