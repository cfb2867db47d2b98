"""One episode: the tools and the turn budget."""
