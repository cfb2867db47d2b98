import html
import re


def snippet(text, query, size):
    """Escapes before matching, so a term can match inside an entity."""
    pattern = re.compile(rf"\b({'|'.join(query.split())})\b", re.IGNORECASE)
    words = html.escape(text).split()
    first = next((index for index, word in enumerate(words) if pattern.search(word)), 0)
    start = max(0, min(first - (size - 1) // 2, len(words) - size))
    shown = pattern.sub(r"<b>\1</b>", " ".join(words[start : start + size]))
    return ("..." if start else "") + shown + ("..." if start + size < len(words) else "")
