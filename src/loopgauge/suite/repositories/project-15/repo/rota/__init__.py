"""A clinic's staff rota, kept as a log of events."""
