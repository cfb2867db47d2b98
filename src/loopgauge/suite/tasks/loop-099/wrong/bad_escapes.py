from urllib.parse import parse_qsl, quote


def canonical_query(query):
    pairs = sorted(
        (quote(name, safe=""), quote(value, safe=""))
        for name, value in parse_qsl(query, keep_blank_values=True)
        if name != "signature"
    )
    return "&".join(f"{name}={value}" for name, value in pairs)
