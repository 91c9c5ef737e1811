"""Games as commands, events and state. A command decides, an event applies; neither does I/O."""
