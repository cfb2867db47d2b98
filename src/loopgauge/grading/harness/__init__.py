"""The code that runs in the checker: a kernel that holds a task's checks and its reference.

The host sends these files as text, so they may import only each other, `sandbox.guest` and the
standard library.
"""
