from fnmatch import fnmatchcase


def is_ignored(path, patterns):
    names, verdict = path.split("/"), False
    for line in patterns:
        if not line or line.startswith("#"):
            continue
        pattern = line.removeprefix("!")
        depth = len(names) - pattern.endswith("/")
        pattern = pattern.removesuffix("/")
        for n in range(1, depth + 1):
            subject = "/".join(names[:n]) if "/" in pattern else names[n - 1]
            if fnmatchcase(subject, pattern.removeprefix("/")):
                verdict = not line.startswith("!")
    return verdict
