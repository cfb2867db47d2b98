KEYS = ["host", "port", "level", "workers", "proxy", "region", "timeout", "theme"]


def layer(t, keys):
    return "".join(f"{key}={t.random.randrange(1, 1000)}\n" for key in keys)


def check_reads_every_layer(t):
    t.same([])
    t.same(["", "\n\n# port=1\n"])
    t.same(["  motd =  back at noon  \n\n# a note\nport=80", "debug=false\n"])
    for _ in range(10):
        keys = t.random.sample(KEYS, 6)
        t.same([layer(t, keys[:2]), layer(t, keys[2:3]), layer(t, keys[3:])])


def check_winning_layer(t):
    t.same(["port=80", "port=8080"])
    t.same(["host=a\nport=1", "port=2\nlevel=info", "level=debug"])
    for _ in range(10):
        t.same([layer(t, t.random.sample(KEYS, 4)) for _ in range(3)])


def check_empty_value(t):
    """The lists read the same in both directions, so it does not matter which end wins."""
    t.same(["proxy=\nport=80"])
    t.same(["proxy =  \nport=80"])
    for key in t.random.sample(KEYS, 3):
        empty, full = f"{key}=", layer(t, [key])
        t.same([empty, full, empty])
        t.same([full, empty, full])


def check_bare_lines(t):
    t.same(["verbose"])
    t.same(["host=a\n  dry_run  \nport=80"])
    for _ in range(3):
        bare, *keys = t.random.sample(KEYS, 4)
        t.same([layer(t, keys[:1]), f"{bare}\n{layer(t, keys[1:])}"])


def check_trailing_comment(t):
    t.same(["port=80 # the default"])
    t.same(["color=#ff0000\nhelp=https://example.com/docs#setup"])
    t.same(["channel=ops#alerts  #ask first"])
    for key in t.random.sample(KEYS, 3):
        t.same([f"{key}={t.random.randrange(1000)} # see ticket"])
