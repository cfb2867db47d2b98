"""The HTTP API for agents, and the workbench for people."""
