"""The loans desk of a tool library."""
