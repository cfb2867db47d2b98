def records(t, contacts):
    ids = t.random.sample(range(200), len(contacts))
    return [
        {"id": number, "email": email, "phone": phone, "points": t.random.randint(-5, 90)}
        for number, (email, phone) in zip(ids, contacts, strict=True)
    ]


def check_links(t):
    t.same([])
    t.same(records(t, [("a@x.org", "5550001"), ("b@x.org", "5550002"), ("a@x.org", "5550002")]))
    t.same(records(t, [("a@x.org", "5550001"), ("a@x.org", "5550001"), ("a@y.org", "5550002")]))
    for _ in range(10):
        pairs = [(t.random.randrange(14), t.random.randrange(14)) for _ in range(14)]
        t.same(records(t, [(f"u{email}@x.org", f"55501{phone:02}") for email, phone in pairs]))


def check_blanks(t):
    t.same(records(t, [(None, None), (None, None), ("", ""), ("", ""), ("", None)]))
    t.same(records(t, [("", "5550001"), ("", "5550002"), (None, "5550001")]))
    t.same(records(t, [("a@x.org", ""), ("b@x.org", ""), ("a@x.org", None), ("c@x.org", None)]))


def check_email_case(t):
    emails = ["CY@X.ORG", "cy@x.org", "Cy@x.Org", "c.y@x.org", "Di@x.org", "dI@x.org"]
    t.same(records(t, [(email, f"555000{i}") for i, email in enumerate(emails)]))


def check_phone_format(t):
    forms = ["{}{}{}", "{} {} {}", "({}) {}-{}", "{}-{}-{}", "{}.{}.{}", "({}){} {}"]
    for _ in range(6):
        phones = [form.format("031", "555", f"010{t.random.randrange(3)}") for form in forms]
        t.same(records(t, [(f"u{i}@x.org", phone) for i, phone in enumerate(phones)]))


def a_switchboard_and_trails(n, random):
    """Half share one number. The rest are a trail in order, one out of order, and pairs."""
    size = n // 6 + 1
    ordered = [(f"s{i}@x.org", "5550000") for i in range(3 * size)]
    ordered += [(f"t{i // 2}@x.org", f"61{(i + 1) // 2:07}") for i in range(size)]
    mixed = [(f"r{i // 2}@x.org", f"62{(i + 1) // 2:07}") for i in range(size)]
    mixed += [(f"p{i // 2}@x.org", f"63{i:07}") for i in range(size)]
    mixed = mixed[::2] + mixed[::-2]
    rows = [
        {"id": number, "email": email, "phone": phone, "points": random.randrange(50)}
        for number, (email, phone) in enumerate(ordered + mixed)
    ]
    return (rows,)


def check_speed(t):
    t.scales(a_switchboard_and_trails)
