from collections import defaultdict


def _contacts(record):
    email = (record["email"] or "").lower()
    phone = "".join(filter(str.isdigit, record["phone"] or ""))
    return [contact for contact in (("email", email), ("phone", phone)) if contact[1]]


def _groups(records):
    holders = defaultdict(list)
    for record in records:
        for contact in _contacts(record):
            holders[contact].append(record)
    seen = set()
    for first in records:
        if first["id"] in seen:
            continue
        seen.add(first["id"])
        group = [first]
        for record in group:  # grows as it is read
            for contact in _contacts(record):
                for other in holders[contact]:
                    if other["id"] not in seen:
                        seen.add(other["id"])
                        group.append(other)
        yield group


def merge_customers(records):
    merged = {}
    for group in _groups(records):
        ids = sorted(record["id"] for record in group)
        merged[ids[0]] = {"ids": ids, "points": sum(record["points"] for record in group)}
    return merged
