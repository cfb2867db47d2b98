class Refused(Exception):
    """Something that the office may not do. The text says why, and nothing has been changed."""
