class Refusal(Exception):
    """Something that the person at the keyboard can put right. The command is rolled back."""
