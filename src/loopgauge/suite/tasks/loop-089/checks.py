BASE = (10 << 24) + 236  # the test ranges cross from 10.0.0.x into 10.0.1.x


def dotted(number):
    return ".".join(map(str, number.to_bytes(4, "big")))


def nested_spans(random):
    spans = set()
    for _ in range(40):
        first, last = sorted(random.choices(range(40), k=2))
        if not any(a < first <= b < last or first < a <= last < b for a, b in spans):
            spans.add((first, last))
    return sorted(spans)


def compare(t, spans):
    labels = t.random.sample(range(1000), len(spans))
    ranges = [
        (dotted(BASE + first), dotted(BASE + last), f"net{label}")
        for (first, last), label in zip(spans, labels, strict=True)
    ]
    t.random.shuffle(ranges)
    t.same(ranges, [dotted(BASE + offset) for offset in t.random.sample(range(-1, 41), 42)])


def check_most_specific(t):
    everything = ("0.0.0.0", "255.255.255.255", "any")
    ends = ["255.255.255.255", "0.0.0.0", "9.0.0.1", "100.0.0.0", "9.0.0.1"]
    t.same([], ends)
    t.same([everything], [])
    t.same([("9.0.0.0", "11.0.0.0", "mid"), everything], ends)
    compare(t, [(0, 30), (0, 10), (0, 0), (11, 30), (25, 30), (31, 35)])
    for _ in range(8):
        compare(t, nested_spans(t.random))


def check_repeated_ranges(t):
    t.same([("10.0.0.1", "10.0.0.5", label) for label in "mzak"], ["10.0.0.3", "10.0.0.6"])
    for _ in range(6):
        spans = nested_spans(t.random)
        compare(t, spans + t.random.choices(spans, k=8))


def siblings_and_a_deep_pool(n, random):
    """Half of the ranges are small ones with gaps between them, and half are one deep nest."""

    def dotted(offset):
        return f"10.{offset >> 16}.{offset >> 8 & 255}.{offset & 255}"

    half = n // 2
    centre = 8 * half + 3 * half + 9
    spans = [(0, (1 << 24) - 1)]
    spans += [(8 * i + 1, 8 * i + 3) for i in range(half)]
    spans += [(centre - 2 * i, centre + 3 * i) for i in range(half)]
    random.shuffle(spans)
    ranges = [(dotted(first), dotted(last), f"net{i}") for i, (first, last) in enumerate(spans)]
    offsets = [random.randrange(8 * half) for _ in range(half)]
    offsets += [centre + random.randint(-2 * half, 3 * half) for _ in range(half)]
    random.shuffle(offsets)
    return ranges, list(map(dotted, offsets))


def check_speed(t):
    t.scales(siblings_and_a_deep_pool, min_n=4096)
