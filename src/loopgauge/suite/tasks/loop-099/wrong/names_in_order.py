import re
from urllib.parse import parse_qsl, quote


def canonical_query(query):
    if re.search("%(?![0-9A-Fa-f]{2})", query):
        raise ValueError("a % must be followed by two hex digits")
    pairs = [
        f"{quote(name, safe='')}={quote(value, safe='')}"
        for name, value in parse_qsl(query, keep_blank_values=True)
        if name != "signature"
    ]
    return "&".join(sorted(pairs))
