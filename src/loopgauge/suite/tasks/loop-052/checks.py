import json

import kithline

# Runs beside the solution, so that it is handed a real client.
SYNC = """
def run(rows, book, last):
    import kithline

    client = kithline.Client(rows)
    try:
        return solution["sync"](client, book, last), client._rows
    except ValueError:
        return "raises ValueError", client._rows

run
"""
ANN, BOB = "ann@example.com", "bob@example.com"


def entry(name="Ann", phone="111", tags=""):
    return {"name": name, "phone": phone, "tags": sorted(tags.split())}


def row(email, contact, **more):
    labels = ";".join(reversed(contact["tags"]))
    return {
        "email": email,
        "full_name": contact["name"],
        "tel": contact["phone"],
        "labels": labels,
    } | more


def account(rows):
    """The order of labels is free, and so is that in which contacts are created."""
    seen = {}
    for record in rows:
        labels = sorted(filter(None, record["fields"].get("labels", "").split(";")))
        state = {"labels": labels, "archived": record["archived"], "written": record["written"]}
        seen[record["email"]] = record["fields"] | state
    return seen


def fresh(*values):
    """Copies that share no parts, since a solution may change its arguments."""
    return json.loads(json.dumps(values))


def compare(t, rows, book, last):
    client = kithline.Client(rows)
    try:
        expected = t.reference.sync(client, *fresh(book, last))
    except ValueError:
        expected = "raises ValueError"
    actual, after = t.evaluate(SYNC)(*fresh(rows, book, last))
    case = f"CRM {rows}, book {book}, last {last}"
    assert actual == expected, f"expected {expected}, got {actual}, for {case}"
    wanted, found = account(client._rows), account(after)
    assert found == wanted, f"expected the CRM to hold {wanted}, got {found}, for {case}"


def three_way(t, *contacts):
    """Each contact is (last time, in the book, in the CRM), with None where it is absent."""
    rows, book, last = [], {}, {}
    for number, (base, ours, theirs) in enumerate(contacts):
        email = f"c{number}@example.com"
        if base:
            last[email] = base
        if ours:
            book[email] = ours
        if theirs or base:
            rows.append(row(email, theirs or base, archived=not theirs))
    compare(t, rows, book, last)


def check_one_sided_changes(t):
    old, new = entry(tags="golf vip"), entry("Anna", "", "press vip")
    three_way(t)
    three_way(t, (old, old, old), (old, new, old), (old, old, new), (old, new, new))
    three_way(t, (None, new, None), (None, None, new), (None, new, new))
    three_way(t, (old, None, old), (old, old, None), (old, None, None))


def check_field_by_field(t):
    old, new = entry(tags="golf vip"), entry("Anna", "", "press")
    for _ in range(5):
        sides = [dict(old), dict(old)]
        for field in old:
            for side in t.random.choice([[0], [1], [0], [1], [0, 1]]):
                sides[side][field] = new[field]
        three_way(t, (old, *sides))


def check_both_edited(t):
    three_way(t, (entry(), entry(phone="222"), entry(phone="333")))
    pushed = entry(), entry("Anna"), entry()
    clash = entry(), entry("Anne", "222"), entry("Annie", tags="vip")
    three_way(t, pushed, (None, entry(), None), clash, pushed)
    three_way(t, (entry(), entry(phone=""), entry(phone="333")))


def check_both_tagged(t):
    three_way(t, (entry(tags="golf vip"), entry(tags="press vip"), entry(tags="golf lead vip")))
    three_way(t, (entry(tags="golf vip"), entry(tags="golf"), entry(tags="vip")))
    for _ in range(4):
        tags = [" ".join(t.random.sample("abcde", t.random.randint(0, 4))) for _ in range(3)]
        three_way(t, [entry(tags=some) for some in tags])


def check_deleted_and_edited(t):
    for edited in (entry(phone="222"), entry(tags="vip")):
        three_way(t, (entry(), None, edited))
        three_way(t, (entry(), edited, None))


def check_both_added(t):
    three_way(t, (None, entry("Ann", "111", "golf"), entry("Anna", "", "vip")))
    three_way(t, (None, entry("", "111"), entry("Anna", "222", "vip")))


def check_paging(t):
    gone, kept = (entry(), None, None), (entry(), entry(), entry())
    three_way(t, *[kept] * t.random.randint(5, 7), (None, None, entry("Eva")))
    three_way(t, kept, *[gone] * 8, kept, (entry(), entry(), entry("Anna")))


def check_other_fields(t):
    rows = [row(ANN, entry(), owner="sales", notes="Prefers mornings")]
    compare(t, rows, {ANN: entry(phone="222")}, {ANN: entry()})
    compare(t, rows, {ANN: entry(phone="")}, {ANN: entry()})


def check_subscriptions(t):
    rows = [row(ANN, entry(), labels="vip;@newsletter;golf"), row(BOB, entry(), labels="@offers")]
    last = {ANN: entry(tags="golf vip"), BOB: entry()}
    compare(t, rows, last, last)
    compare(t, rows, {ANN: entry(tags="press"), BOB: entry("Bob")}, last)


def check_archived_address(t):
    rows = [row(ANN, entry(tags="golf"), archived=True)]
    compare(t, rows, {ANN: entry("Anna", "222")}, {})
    compare(t, rows, {ANN: entry(tags="golf")}, {})
    compare(t, rows, {}, {})


def check_address_case(t):
    rows = [row("Ann@Example.com", entry()), row("BOB@example.com", entry("Bob"))]
    compare(t, rows, {ANN: entry(phone="222")}, {ANN: entry()})
