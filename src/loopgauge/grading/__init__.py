"""Runs checks against code, from outside the process that holds that code."""
