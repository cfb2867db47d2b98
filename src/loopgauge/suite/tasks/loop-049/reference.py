import unicodedata

SEPARATORS = {"underscore": "_", "hyphen": "-", "space": " "}


def clean(char):
    if char.isspace():
        return " "
    if not char.isalnum():
        return " " if INTENT["symbols"] == "word_break" else ""
    if INTENT["non_ascii"] == "ascii_only":
        return unicodedata.normalize("NFD", char).encode("ascii", "ignore").decode()
    return char


def safe_filename(title):
    separator = SEPARATORS[INTENT["spaces"]]
    words = "".join(map(clean, unicodedata.normalize("NFC", title))).split()
    name = separator.join(words)
    if INTENT["letter_case"] == "lowered":
        name = name.lower()
    if INTENT["length"] == "cut":
        name = name[:100].rstrip(separator)
    return name
