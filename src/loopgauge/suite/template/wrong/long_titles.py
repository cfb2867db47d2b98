import re
import unicodedata


def slug(title):
    parts = unicodedata.normalize("NFKD", title)
    title = "".join(part for part in parts if not unicodedata.combining(part))
    return "-".join(re.findall(r"[^\W_]+", title.lower()))
