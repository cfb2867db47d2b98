NAMES = ["ANA REIS", "O'NEILL & SONS", "Bo de Wit", "SIXTEEN COLS LTD"]
LONG_NAMES = [
    "WESTERN HARBOUR PILOTS",  # cut after a space
    "MILLBROOK BAKERY AND CAFE",  # cut before a space
    "NORTHERN AGRICULTURAL MACHINERY HIRE COMPANY",
    "THE RIVERSIDE ALLOTMENT HOLDERS' SOCIETY",
]


def punched(value, width):
    digits = f"{abs(value):0{width}}"
    return digits[:-1] + ("}JKLMNOPQR" if value < 0 else "{ABCDEFGHI")[int(digits[-1])]


def policy(number, name="ANA REIS", version=1, state="A", cents=12345, layout="A", **raw):
    """The lines of one version. `raw` overrides the text of starts, ends or premium."""
    starts, ends = raw.get("starts", "21060"), raw.get("ends", "28060")
    terms = {
        "A": state + starts + ends + raw.get("premium", punched(cents, 7)),
        "B": punched(cents // 100, 5) + ends + starts + state,
        "C": starts + state + punched(cents * 100, 9) + ends,
    }[layout]
    key = f"{number:06}{version:02}"
    lines = [f"1{key}{terms}{name[:16]:16}"]
    for part, start in enumerate(range(16, len(name), 16), 1):
        lines.append(f"2{key}{part}{name[start : start + 16]:16}")
    return lines


def extract(*policies, layout="A", window=1950, shuffle=None):
    lines = [line for lines in policies for line in lines]
    if shuffle:
        shuffle(lines)
    return "\n".join([f"00{layout}{window % 100:02}P", *lines, f"9{len(lines):06}", ""])


def trimmed(text):
    return "\n".join(line.rstrip(" ") for line in text.split("\n"))


def some_policies(random):
    return [
        policy(number, random.choice(NAMES), cents=random.randint(-5000, 900000))
        for number in random.sample(range(1, 999999), 5)
    ]


def check_fields(t):
    t.same(extract())
    t.same(extract(policy(1, cents=0, starts="99365", ends="00001")))
    for _ in range(4):
        t.same(extract(*some_policies(t.random)))


def check_short_lines(t):
    t.same(trimmed(extract(policy(5, "LI"), policy(6, ""))))
    for _ in range(3):
        t.same(trimmed(extract(*some_policies(t.random))))


def check_fillers(t):
    for filler in ["00000", "99999", " " * 5, "\0" * 5]:
        t.same(extract(policy(1, starts=filler), policy(2, ends=filler)))
    t.same(extract(policy(1, premium=" " * 7), policy(2, premium="\0" * 7)))
    t.same(extract(policy(1, "\0" * 16), policy(2, "BO DE WIT" + "\0" * 7), policy(3, "")))


def check_versions(t):
    for states in ["AA", "AX", "AXA", "AQ", "AXQ", "Q", "AQA", "A" * 11]:
        history = [
            policy(31, version=version, state=state, cents=1000 * version)
            for version, state in enumerate(states, 1)
        ]
        t.same(extract(*reversed(history), policy(32)))
        t.same(extract(*history, policy(32), shuffle=t.random.shuffle))


def check_long_names(t):
    policies = [policy(number, name) for number, name in enumerate(LONG_NAMES, 1)]
    t.same(extract(*policies))
    t.same(extract(*(lines[::-1] for lines in policies)))
    t.same(trimmed(extract(*policies, shuffle=t.random.shuffle)))
    t.same(extract(policy(7, LONG_NAMES[2]), policy(7, "NAMH LTD", version=2)))
    t.same(extract(policy(7, LONG_NAMES[0], version=2), policy(7, LONG_NAMES[3])))


def check_scale(t):
    for layout, step in [("B", 100), ("C", 1)]:
        amounts = [0, 29 * step, -7 * step, *(t.random.randint(1, 90000) * step for _ in range(6))]
        policies = [policy(n, cents=cents, layout=layout) for n, cents in enumerate(amounts, 1)]
        t.same(extract(*policies, layout=layout))


def check_century(t):
    t.same(extract(policy(1, starts="85100", ends="61100"), window=1980))
    t.same(extract(policy(1, starts="38001", ends="29365"), window=1930))
    t.same(extract(policy(1, starts="70001", ends="69365"), window=1970))
