"""Pure functions from a graded trajectory to numbers, and statistics over them."""
