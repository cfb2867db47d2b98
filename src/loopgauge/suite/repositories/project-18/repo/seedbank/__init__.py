"""The records of a small seed bank."""
