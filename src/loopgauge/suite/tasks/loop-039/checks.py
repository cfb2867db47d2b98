import inkspan

WORDS = ["a", "to", "the", "disk", "queue", "backup", "restarted", "configuration"]


def normalize(lines):
    """Any markup for the same styled text will do."""
    return [inkspan.dump(inkspan.parse(line)) for line in lines]


def narrowing(t, cell, *widths):
    for max_width in widths:
        t.same([["Id", "Note"], ["7", cell]], "rl", max_width)


def check_layout(t):
    t.same([["Name"]], "c", 80)
    t.same([["", ""], ["", "x"]], "lr", 5)
    t.same([["a", "b", "c"], ["four", "four", "four"], ["", "", ""]], "lcr", 18)
    t.same([["Job name", "Ran at"], ["nightly backup of the disk", "two"]], "cr", 14)


def check_shrinking(t):
    rows = [["Host", "State", "Note"], ["configuration", "up to date now", "the disk is a mess"]]
    for max_width in (51, 50, 44, 36, 28, 27, 26, 19, 12, 9, 8):
        t.same(rows, "lll", max_width)
    for _ in range(5):
        rows = [
            [" ".join(t.random.choices(WORDS, k=t.random.randrange(4))) for _ in range(3)]
            for _ in range(2)
        ]
        t.same(rows, "".join(t.random.choices("lcr", k=3)), t.random.randint(14, 45))


def check_long_words(t):
    narrowing(t, "a configuration is up", 17, 15, 11, 9)


def check_max_lines(t):
    for max_width, max_lines in ((14, 1), (15, 1), (14, 2), (14, 3), (14, 4), (5, 2)):
        t.same(
            [["Run id", "Note"], ["7", "the <red:disk is far too> full now"]],
            "lr",
            max_width,
            max_lines,
        )
    for cell in ("a <key:Tab> then more", "go :ok::ok: then more", "<link:the manual> is long"):
        t.same([[cell]], "c", 7, 1)


def check_styles(t):
    narrowing(t, "<bold:disk is> very<red:, very full> <dim:now>", 40, 20, 14, 8)
    narrowing(t, r"a \<b\> <green:c\\d \>= e>", 30, 12, 8)


def check_glyphs(t):
    narrowing(t, ":ok: done:warn::fail: at 10:30", 40, 15, 10, 7)
    narrowing(t, "数据库备份 ok", 30, 14, 10, 7, 5)
    narrowing(t, "re\u0301sume\u0301 is 10\u00a0MB big", 30, 17, 10, 8)


def check_keys(t):
    narrowing(t, "hit <key:Page Up> or <key:Ctrl><key:C>", 50, 22, 14, 13, 12)
    narrowing(t, "<key:Q>uit now", 20, 11, 8)


def check_links(t):
    narrowing(t, "see <link:the user guide> now", 40, 24, 20, 19, 14, 11, 9, 7)
    narrowing(t, "<link:one> <link:two>, <link:handbook>", 40, 15, 14, 10)
    t.same([["<link:ab>"]], "l", 1)


def check_mixed_cells(t):
    parts = [*WORDS[:6], "<link:read me>", "<key:Esc>", ":ok:", "<bold:备份 log>s", "<red:x>y"]
    for _ in range(5):
        rows = [
            [" ".join(t.random.choices(parts, k=t.random.randint(1, 3))) for _ in range(2)]
            for _ in range(2)
        ]
        t.same(rows, "".join(t.random.choices("lcr", k=2)), t.random.randint(13, 32))
