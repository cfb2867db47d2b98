import re

GRAMS = {"n": 1e-3, "u": 1.0, "μ": 1.0, "mc": 1.0, "m": 1e3, "": 1e6}
PARTS = {"ppm": 1e3, "ppb": 1.0}
NUMBER = r"(?:\d+(?:[.,]\d+)?|\.\d+)"
QUANTITY = re.compile(
    r"(?:(?P<less><=?|≤|less than)|(?P<more>>=?|≥|greater than|more than))?\s*"
    rf"(?P<number>{NUMBER})(?:(?:e|\s*[x×]\s*10\^)(?P<power>[-+]?\d+))?"
    rf"(?:\s*(?:±|\+/-)\s*{NUMBER})?"
    r"\s*(?:(?P<parts>pp[mb])|(?P<prefix>mc|[nuμm]|)g\s*/\s*(?P<milli>m?)l)\b"
)
NON_DETECT = re.compile(r"\b(?:n\.? ?d|b\.?d\.?l|not detected|below detection)\b|<\s*l\.?o\.?d")


def read_result(entry, detection_limit):
    text = entry.casefold()
    undetected = NON_DETECT.search(text)
    found = QUANTITY.search(text)
    if not found:
        return ("<", detection_limit) if undetected else None
    value = float(f"{found['number'].replace(',', '.')}e{found['power'] or 0}")
    if found["parts"]:
        value *= PARTS[found["parts"]]
    else:
        value *= GRAMS[found["prefix"]] * (1000 if found["milli"] else 1)
    if found["less"]:
        return "<", value
    return ">" if found["more"] else "=", value
