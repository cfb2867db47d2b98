"""The task model, its file format and importers."""
