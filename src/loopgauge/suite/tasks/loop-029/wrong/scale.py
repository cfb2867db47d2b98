import deckform

PADDING = " \0"


def _date(raw, window):
    if not raw.strip(PADDING) or raw in ("00000", "99999"):
        return None
    return deckform.to_date(raw, window)


def _cents(record):
    if not record.raw("PREMIUM").strip(PADDING):
        return None
    return record.number("PREMIUM")


def current_policies(text):
    extract = deckform.read(text, pad=True)
    versions, overflows = {}, {}
    for record in extract.records:
        key = record.number("NUMBER"), record.number("VERSION")
        if record.kind == "overflow":
            overflows.setdefault(key, {})[record.number("PART")] = record.raw("HOLDER")
        elif record.raw("STATE") != "Q":
            versions[key] = record
    policies = {}
    for number, version in dict(sorted(versions)).items():
        record = versions[number, version]
        if record.raw("STATE") == "X":
            continue
        parts = overflows.get((number, version), {})
        name = "".join([record.raw("HOLDER"), *(parts[part] for part in sorted(parts))])
        policies[number] = {
            "holder": name.strip(PADDING) or None,
            "premium": _cents(record),
            "starts": _date(record.raw("STARTS"), extract.window),
            "ends": _date(record.raw("ENDS"), extract.window),
        }
    return policies
