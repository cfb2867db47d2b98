"""Scheduling episodes, storing them, and resuming."""
