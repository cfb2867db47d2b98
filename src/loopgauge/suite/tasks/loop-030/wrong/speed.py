def _contacts(record):
    email = (record["email"] or "").lower()
    phone = "".join(filter(str.isdigit, record["phone"] or ""))
    return [contact for contact in (("email", email), ("phone", phone)) if contact[1]]


def _groups(records):
    groups = []
    for record in records:
        contacts, members, others = set(_contacts(record)), [record], []
        for known, group in groups:
            if known & contacts:
                contacts |= known
                members += group
            else:
                others.append((known, group))
        groups = [*others, (contacts, members)]
    return [group for _, group in groups]


def merge_customers(records):
    merged = {}
    for group in _groups(records):
        ids = sorted(record["id"] for record in group)
        merged[ids[0]] = {"ids": ids, "points": sum(record["points"] for record in group)}
    return merged
