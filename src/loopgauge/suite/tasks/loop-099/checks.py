from urllib.parse import quote_plus

NAMES = ["a", "B", "page", "page-size", "page2", "page_no", "Zone", "id", "id.kind", "_t", "9"]


def check_splitting(t):
    for query in ("", "&&", "flag", "a=&b", "&a=1&&b=2&", "a=b=c", "a=1;b=2", "=x", "a=1&a=1"):
        t.same(query)


def check_escaping(t):
    for value in ("a+b", "a%2bb", "a b", "%2520", "%7e%41", "/:@*!'()", "%26%3d", "é", "%e4%b8%ad"):
        t.same(f"v={value}")
        t.same(f"{value}=1")
    for _ in range(10):
        t.same("v=" + quote_plus("".join(t.random.choices("aZ0 +%&=/~._-é中🎉", k=8))))


def check_bad_escapes(t):
    for query in ("a=%", "a=100%&b=1", "a=%2", "a=%zz", "%g1=1", "a=%+1", "a=%%41"):
        t.same(query)


def check_signature(t):
    t.same("signature=1")
    t.same("signature&a=signature&signature=2")
    t.same("%73ignature=1&b=2")
    t.same("Signature=1&signature2=2&x-signature=3")


def check_names_in_order(t):
    """No name needs an escape, and none is repeated."""
    t.same("page-size=50&page=2&page2=x")
    for _ in range(10):
        t.same("&".join(f"{name}={t.random.randrange(99)}" for name in t.random.sample(NAMES, 6)))


def check_sort_key(t):
    t.same("city=Bern&city=Zug&city=Z%c3%bcrich")
    t.same("n=9&n=10&n=&n=9")
    t.same("f[a]=1&f.b=2&fz=3&f%C3%A9=4")
    t.same("at=10:30&at=1030&at=10-30&at=10+30")
    names, values = ["k", "k[]", "k1", "ké"], ["a", "B", "~", "é", "a/b", "a.b", "{", "", "中"]
    for _ in range(10):
        pairs = [(t.random.choice(names), t.random.choice(values)) for _ in range(7)]
        t.same("&".join(f"{quote_plus(name)}={quote_plus(value)}" for name, value in pairs))
