NAMES = ["Ann", "Bob", "Cyd", "Dee", "Eli", "Fay", "Gus", "Hal"]


def normalize(result):
    """Order is free, but how often a contact appears is not."""
    return sorted(sorted(row.items()) for row in result) if isinstance(result, list) else None


def contact(name, email=None):
    return {"name": name, "email": f"{name.lower()}@example.com" if email is None else email}


def check_one_contact_per_address(t):
    t.same([])
    t.same([contact("Ann"), contact("Ann", "ann@example.org")])
    for _ in range(10):
        t.same([contact(name) for name in t.random.choices(NAMES, k=9)])


def check_address_case(t):
    t.same([contact("Ann", "Ann@Example.COM")])
    t.same([contact("Bob", "BOB@example.com"), contact("Bob")])
    t.same([contact("Cyd"), contact("Cyd", "cyd@EXAMPLE.com")])
    for _ in range(10):
        names = t.random.choices(NAMES[:3], k=6)
        spellings = t.random.choices([str.lower, str.upper, str.title, str.capitalize], k=6)
        pairs = zip(names, spellings, strict=True)
        t.same([contact(name, spell(f"{name}@example.com")) for name, spell in pairs])


def check_surviving_contact(t):
    t.same([contact("Bob"), contact("Robert", "bob@example.com")])
    t.same([contact("Elijah", "eli@example.com"), contact("Ann"), contact("Eli")])
    for _ in range(10):
        names = t.random.sample(NAMES, 7)
        t.same([contact(name, f"desk{t.random.randrange(3)}@example.com") for name in names])


def check_bad_addresses(t):
    t.same([contact("Ann", "ann.example.com")])
    t.same([contact("Ann"), contact("Bob", ""), contact("Cyd")])
    for bad in ("none", "555-0100", "dee(at)example.com"):
        contacts = [contact(name) for name in t.random.sample(NAMES, 3)]
        contacts.insert(t.random.randrange(4), contact("Zoe", bad))
        t.same(contacts)
