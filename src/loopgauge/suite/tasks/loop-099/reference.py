import re
from urllib.parse import quote, unquote_plus


def encode(text):
    return quote(text, safe="")


def sort_key(pair):
    name, value = pair
    if INTENT["sort_key"] == "decoded":
        return name, value
    if INTENT["sort_key"] == "arrival":
        return encode(name)
    return encode(name), encode(value)


def canonical_query(query):
    if re.search("%(?![0-9A-Fa-f]{2})", query):
        raise ValueError("a % must be followed by two hex digits")
    pairs = []
    for piece in filter(None, query.split("&")):
        name, _, value = map(unquote_plus, piece.partition("="))
        if name != "signature":
            pairs.append((name, value))
    pairs.sort(key=sort_key)
    return "&".join(f"{encode(name)}={encode(value)}" for name, value in pairs)
