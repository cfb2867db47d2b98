class Refused(Exception):
    """The desk cannot do this. The message says why, in words for a volunteer."""
