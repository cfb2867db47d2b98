TAGS = ["en-US", "en", "en-GB", "fil", "fi", "pt-BR", "zh-Hans", "zh-Hant-HK", "de"]


def check_weights(t):
    for header in [None, "", "ja", "fi, de", "de, fi", "fi;q=0.9, de", "de;q=0.5, fi;q=0.50"]:
        t.same(header, TAGS)
    t.same("de;q=0.001, fi;q=0.002", TAGS)
    t.same("de", [])


def check_parsing(t):
    t.same("fi ; Q = 0.6 , de;q=0.5", TAGS)
    t.same("fi;q=0.4 ,, PT-br;q=0.5 ,", TAGS)
    for weight in ["1.001", "2", "-1", ".9", "0.9999", "1.", "abc", "", "nan", "1e0", "1.000"]:
        t.same(f"de;q={weight}, fi;q=0.1", TAGS)
    for entry in ["de;level=1", "de;q=0.9;x=1", "de;", "de;q=0.05, DE", "de;q=9, de;q=0.5"]:
        t.same(f"{entry}, fi;q=0.1", TAGS)
    t.same("de, de;q=0", TAGS)
    t.same("en;q=oops", TAGS)


def check_matching(t):
    for header in ["en", "fi", "pt", "zh", "zh-Hant-TW", "zh-TW", "en-AU", "de-CH-1996, fi"]:
        t.same(header, TAGS)
    t.same("fi", ["de", "fil"])
    t.same("en-AU, en-GB;q=0.9", ["de", "en-US", "en-GB"])


def check_refusals(t):
    for header in ["en;q=0", "en;q=0.000, en-GB;q=0.1", "en-AU, en;q=0", "en-US;q=0, en-AU"]:
        t.same(header, TAGS)
    t.same("en, en-US;q=0", ["de", "en-US", "en-GB"])
    t.same("en-GB;q=0", ["en", "de"])
    t.same("en;q=0, de;q=0", ["en-US", "de"])
    t.same("fi;q=0", ["fil", "de"])


def check_wildcard(t):
    for header in ["*", "*;q=0", "*, en;q=0.5", "*;q=0, de;q=0.1", "*;q=0, de-AT", "*;q=0.1, de"]:
        t.same(header, TAGS)
    t.same("*, en;q=0.2, de;q=0.5", ["en", "de"])
    t.same("*, en-GB;q=0.5", ["en", "de"])


def check_mixed_headers(t):
    ranges = [*TAGS, "*", "*", "zh", "zh-Hant-TW", "pt-PT", "en-AU", "ja"]
    weights = ["", ";q=0", ";q=0", ";q=0.3", "; q=0.8", ";q=1.0"]
    for _ in range(80):
        count = t.random.randint(1, 5)
        entries = [t.random.choice(ranges) + t.random.choice(weights) for _ in range(count)]
        t.same(", ".join(entries), t.random.sample(TAGS, t.random.randint(1, 6)))
