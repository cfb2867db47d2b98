import re
from collections import Counter

ENTRY = re.compile(r'\] "[A-Z]+ ((?:/|https?://)[^"\s]*) HTTP/[\d.]+" (\d{3}) ')


def _route(target):
    path = re.sub(r"^https?://[^/]*", "", target.partition("?")[0])
    segments = [segment for segment in path.split("/") if segment]
    return "/" + "/".join(":id" if segment.isdigit() else segment for segment in segments)


def error_rates(log):
    requests, errors = Counter(), Counter()
    for entry in ENTRY.finditer(log):
        route = _route(entry[1])
        requests[route] += 1
        errors[route] += entry[2].startswith("5")
    return {route: errors[route] / count for route, count in requests.items()}
