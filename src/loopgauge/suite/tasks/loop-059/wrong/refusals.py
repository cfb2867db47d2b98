import re

ENTRY = re.compile(r"([^\s;=]+)(?:\s*;\s*q\s*=\s*([01](?:\.[0-9]{1,3})?))?")


def parse(header):
    weights = {}
    for entry in (header or "").lower().split(","):
        if match := ENTRY.fullmatch(entry.strip()):
            if (weight := float(match[2] or 1)) <= 1:
                weights.setdefault(match[1], weight)
    return weights


def covers(prefix, tag):
    return f"{tag.lower()}-".startswith(f"{prefix}-")


def choose_locale(header, supported):
    weights = parse(header)
    longest = {
        tag: max((prefix for prefix in weights if covers(prefix, tag)), key=len, default="*")
        for tag in supported
    }
    refused = [prefix for prefix in weights if weights[prefix] == 0]
    allowed = [tag for tag in supported if not any(covers(prefix, tag) for prefix in refused)]
    for prefix in sorted(filter(weights.get, weights), key=weights.get, reverse=True):
        while prefix:
            if prefix == "*":
                found = [tag for tag in allowed if longest[tag] == "*"]
            else:
                found = [tag for tag in allowed if tag.lower() == prefix]
                found += [tag for tag in allowed if covers(prefix, tag)]
            if found:
                return found[0]
            prefix = prefix.rpartition("-")[0]
    return allowed[0] if allowed else None
