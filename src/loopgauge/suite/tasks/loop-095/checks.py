PATHS = ["/", "/cart", "/Cart", "/orders/17", "/orders/8/items/3", "/v2/7/8", "/files/17.json"]
STATUSES = [200, 200, 301, 404, 499, 500, 503]
STAMP = "[14/Apr/2025:08:01:59 +0200]"


def raw(request, status, who="10.1.4.20 - -", agent="Mozilla/5.0 (X11; Linux)", size=503):
    return f'{who} {STAMP} "{request}" {status} {size} "-" "{agent}"'


def get(target, status, **fields):
    return raw(f"GET {target} HTTP/1.1", status, **fields)


def traffic(random, count=12, **fields):
    return [get(random.choice(PATHS), random.choice(STATUSES), **fields) for _ in range(count)]


def log(*lines):
    return "".join(f"{line}\n" for line in lines)


def check_rates(t):
    t.same("")
    t.same(get("/cart", 599))
    t.same(
        log(raw("DELETE /orders/1 HTTP/2.0", 500, size="-"), raw("HEAD /orders/2 HTTP/1.0", 200))
    )
    for _ in range(6):
        t.same(log(*traffic(t.random, 25)))


def check_targets(t):
    for target in [
        "/?utm=mail",
        "//",
        "/orders//17///items/",
        "//orders/17",
        "/orders/17?page=2",
        "/login?next=/orders/17/",
        "/login?next=https://shop.example/cart",
        "https://shop.example:8443/cart/?a=1",
        "http://shop.example/",
    ]:
        t.same(log(get(target, 500), *traffic(t.random, 4)))


def check_clients(t):
    for who in [
        "198.51.100.4, 203.0.113.9, 10.0.0.2 - -",
        "2001:db8::7, 10.0.0.2 - -",
        "unknown, 10.0.0.2 - mira",
        "2001:db8::7 - -",
    ]:
        t.same(log(get("/pay", 502, who=who), *traffic(t.random, 5, who=who), get("/pay", 200)))


def check_quotes(t):
    for query in [r"\"tv\"", "two plain words", r"55\" 200 hz", r"dir\\", r"\"a\" or \"b\""]:
        t.same(log(get(f"/search?q={query}", 500), get("/search", 200)))
    t.same(log(get("/cart", 200, agent=r"bot \"x\" 500 1"), get("/pay", 500, agent=r"odd\\")))


def check_noise(t):
    for noise in [
        raw("", 400),
        raw("-", 500),
        raw("SSH-2.0-Go", 400),
        raw(r"\x03\x00\x00/*\xE0 Cookie: mstshash=x", 400),
        '2025/04/14 08:01:59 [warn] 9#9: buffered, request: "POST /upload HTTP/1.1", host: "shop"',
        "logrotate: reopening /var/log/access.log",
        f'10.1.4.20 - - {STAMP} "GET /half HTTP/1.1"',
        f'10.1.4.20 - - {STAMP} "GET /ha',
        "",
    ]:
        t.same(log(*traffic(t.random, 3), noise, get("/pay", 500), *traffic(t.random, 3)))


def check_run_together(t):
    t.same(log(get("/a", 200) + get("/b", 500) + get("/c", 502), get("/c", 200)))
    for _ in range(5):
        t.same("".join(entry + t.random.choice(["", "\n"]) for entry in traffic(t.random)))
