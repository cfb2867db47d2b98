import html
import re

SHAPES = {"whole": r"\b((?:{}))\b", "prefix": r"\b((?:{})\w*)", "anywhere": "({})"}


def snippet(text, query, size):
    terms = "|".join(sorted(query.split(), key=len, reverse=True))
    pattern = re.compile(SHAPES[INTENT["part_words"]].format(terms), re.IGNORECASE)
    words = text.split()
    hits = [bool(pattern.search(word)) for word in words]
    if not any(hits) and INTENT["no_match"] != "opening":
        return "" if INTENT["no_match"] == "blank" else None

    start = window_start(hits, size) if any(hits) else 0
    shown = " ".join(highlight(word, pattern) for word in words[start : start + size])
    return ("..." if start else "") + shown + ("..." if start + size < len(words) else "")


def window_start(hits, size):
    latest = max(0, len(hits) - size)
    if INTENT["window"] == "densest":
        return max(range(latest + 1), key=lambda start: sum(hits[start : start + size]))
    lead = (size - 1) // 2 if INTENT["window"] == "centred" else 0
    return max(0, min(hits.index(True) - lead, latest))


def highlight(word, pattern):
    parts = pattern.split(word)  # the odd ones are matches
    if INTENT["escaping"] == "escaped":
        parts = [html.escape(part, quote=False) for part in parts]
    return "".join(f"<b>{part}</b>" if index % 2 else part for index, part in enumerate(parts))
