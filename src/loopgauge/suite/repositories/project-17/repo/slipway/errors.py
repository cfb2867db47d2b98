class Refused(Exception):
    """Something that cannot be done. The text says why, and nothing has been changed."""
