import re

WILDCARDS = {"**/": "(?:[^/]+/)*", "*": "[^/]*", "?": "[^/]"}


def matches(pattern, path, is_folder):
    if pattern.endswith("/") and not is_folder:
        return False
    pattern = pattern.removesuffix("/")
    if "/" not in pattern:
        path = path.rpartition("/")[2]
    tokens = re.findall(r"\*\*/|.", pattern.removeprefix("/"))
    regex = "".join(WILDCARDS.get(token) or re.escape(token) for token in tokens)
    return re.fullmatch(regex, path) is not None


def ignored(entries, patterns):
    """The verdict of the last pattern that matches any of the entries."""
    for line in reversed(patterns):
        if line and not line.startswith("#"):
            if any(matches(line.removeprefix("!"), *entry) for entry in entries):
                return not line.startswith("!")
    return False


def is_ignored(path, patterns):
    names = path.split("/")
    entries = [("/".join(names[:n]), n < len(names)) for n in range(1, len(names) + 1)]
    if INTENT["inside_ignored_folder"] == "folder_is_final":
        return any(ignored([entry], patterns) for entry in entries)
    return ignored(entries, patterns)
