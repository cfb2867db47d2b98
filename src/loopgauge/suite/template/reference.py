import re
import unicodedata


def slug(title):
    if INTENT["accents"] == "plain":  # the reading that the seed drew
        parts = unicodedata.normalize("NFKD", title)
        title = "".join(part for part in parts if not unicodedata.combining(part))
    return "-".join(re.findall(r"[^\W_]+", title.lower()))[:40].rstrip("-")
