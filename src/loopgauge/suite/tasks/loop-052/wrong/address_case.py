def sync(client, book, last):
    live, archived = (read_all(client, archived=False), read_all(client, archived=True))
    crm = {email: to_entry(contact) for email, contact in live.items()}
    merged = {}
    for email in sorted(book.keys() | crm.keys()):
        entry = merge(last.get(email), book.get(email), crm.get(email))
        if entry is not None:
            merged[email] = {**entry, "tags": sorted(entry["tags"])}
    for email in sorted(live.keys() - merged.keys()):
        client.archive(live[email].id)
    for email, entry in merged.items():
        contact = live.get(email) or archived.get(email)
        if contact is None:
            client.create(email, to_fields(entry, {}))
            continue
        if email in archived:
            client.restore(contact.id)
        if to_entry(contact) != entry:
            client.save(contact.id, to_fields(entry, contact.fields))
    return merged


def read_all(client, archived):
    contacts, cursor = ({}, None)
    while True:
        page = client.page(cursor, archived=archived)
        contacts.update((contact.email, contact) for contact in page.contacts)
        cursor = page.next_cursor
        if cursor is None:
            return contacts


def labels_of(fields):
    return [label for label in fields.get("labels", "").split(";") if label]


def to_entry(contact):
    return {
        "name": contact.fields.get("full_name", ""),
        "phone": contact.fields.get("tel", ""),
        "tags": sorted(label for label in labels_of(contact.fields) if not label.startswith("@")),
    }


def to_fields(entry, old):
    subscriptions = [label for label in labels_of(old) if label.startswith("@")]
    labels = ";".join(entry["tags"] + subscriptions)
    return {**old, "full_name": entry["name"], "tel": entry["phone"], "labels": labels}


def merge(base, ours, theirs):
    """One contact after the sync. None stands for a contact that is absent."""
    if theirs in (base, ours):
        return ours
    if ours == base:
        return theirs
    if base is None:
        return merge_additions(ours, theirs)
    if ours is None or theirs is None:
        return merge_deletion(ours, theirs)
    merged = {}
    for field in ("name", "phone", "tags"):
        if theirs[field] in (base[field], ours[field]):
            merged[field] = ours[field]
        elif ours[field] == base[field]:
            merged[field] = theirs[field]
        elif field == "tags":
            merged[field] = merge_tags(set(base[field]), set(ours[field]), set(theirs[field]))
        else:
            merged[field] = merge_text(ours[field], theirs[field])
    return merged


def merge_text(ours, theirs):
    return theirs


def merge_tags(base, ours, theirs):
    return ours & theirs | (ours | theirs) - base


def merge_deletion(ours, theirs):
    return ours or theirs


def merge_additions(ours, theirs):
    return {
        "name": theirs["name"] or ours["name"],
        "phone": theirs["phone"] or ours["phone"],
        "tags": {*ours["tags"], *theirs["tags"]},
    }
