"""An agent at work on a person's own task, and that person's controls."""
