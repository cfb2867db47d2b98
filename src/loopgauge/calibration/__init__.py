"""Scripted players, which are handed a task's secrets, and the validation of tasks."""
