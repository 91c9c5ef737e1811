"""One person's screen: route, drafts, notice and size."""
