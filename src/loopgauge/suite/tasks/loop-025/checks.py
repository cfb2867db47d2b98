from itertools import pairwise

LETTERS = "abcdefghijklmnopqrstuvwx"

# The buffer is built beside the code that edits it. Left free: the order of the changes, and on
# which side of struck text an insertion goes.
RUN = """
def run(apply_edits, text, earlier, edits):
    import inktrail

    buffer = inktrail.Buffer(text)
    for change in earlier:
        buffer.replace(*change, "earlier")
    apply_edits(buffer, list(edits))
    return buffer.text(), sorted(buffer.changes())
"""


def compare(t, text, edits, earlier=()):
    here, data = {}, (text, earlier, edits)
    exec(RUN, here)
    expected = here["run"](t.reference.apply_edits, *data)
    actual = t.evaluate(f"{RUN}\nrun(solution['apply_edits'], *{data!r})")
    assert actual == expected, (
        f"text {text!r}, earlier changes {earlier}, edits {edits}: "
        f"expected {expected}, got {actual}"
    )


def separate_edits(random, length, words=("X", "YYYY")):
    cuts, edits = sorted(random.sample(range(length + 1), 10)), []
    for i, (start, end) in enumerate(zip(cuts[::2], cuts[1::2], strict=True)):
        word = random.choice(words)
        edit = random.choice([(start, end, word), (start, end, ""), (end, end, word)])
        edits.append((*edit, f"tool{i}"))
    random.shuffle(edits)
    return edits


def check_edits(t):
    compare(t, "abc", [])
    compare(t, "", [(0, 0, "new", "a")])
    compare(t, "a\r\nb", [(0, 4, "", "a")])
    compare(t, "café 法律 ok", [(8, 10, "ok", "a"), (5, 7, "法规", "b")])
    for _ in range(6):
        compare(t, LETTERS, separate_edits(t.random, len(LETTERS)))


def check_touching_edits(t):
    compare(t, "ab", [(1, 1, "Z", "z"), (1, 1, "A", "a"), (1, 1, "A", "a"), (1, 1, "M", "m")])
    for _ in range(8):
        cuts = sorted(t.random.sample(range(9), 5))
        spans = [*pairwise(cuts), *((cut, cut) for cut in t.random.choices(cuts, k=6))]
        edits = [(*span, f"<{i}>", t.random.choice("pq")) for i, span in enumerate(spans)]
        t.random.shuffle(edits)
        compare(t, LETTERS[:8], edits)


def check_wide_characters(t):
    compare(t, "𠮷田 said so", [(3, 7, "says", "a")])
    compare(t, "a😀b😀", [(1, 2, "🙂🙂", "a"), (4, 4, "!", "b")])
    for _ in range(6):
        text = "".join(t.random.choice([char, char, "é", "法", "😀", "𠮷"]) for char in LETTERS)
        compare(t, text, separate_edits(t.random, len(text), ("X", "🙂Y")))


def check_struck_text(t):
    compare(t, "a red hat", [(7, 10, "cap", "a")], [(2, 5, "blue")])
    compare(t, "abcdef", [(1, 3, "X", "a"), (4, 4, "!", "b")], [(2, 4, "")])
    compare(t, "abcdef", [(0, 0, "<", "a"), (2, 2, ">", "b")], [(4, 6, ""), (0, 2, "")])
    for _ in range(6):
        starts = [t.random.randint(low, low + 4) for low in (16, 8, 0)]
        earlier = [(starts[0], starts[0] + 3, "12"), (starts[1], starts[1] + 2, "")]
        earlier.append((starts[2], starts[2] + 1, "345"))
        compare(t, LETTERS, separate_edits(t.random, len(LETTERS) - 1), earlier)


def a_long_manuscript(n, random):
    """The struck text and the emoji come after every edit, so they move no offset that is used."""
    import inktrail

    buffer = inktrail.Buffer("law " * n + "the old end 😀")
    buffer.replace(4 * n + 4, 4 * n + 8, "", "earlier")
    edits = [(4 * i, 4 * i + i % 3, str(i % 1000), "tool") for i in range(n)]
    random.shuffle(edits)
    return buffer, edits


def edit(module, buffer, edits):
    module.apply_edits(buffer, edits)
    return buffer.text(), len(buffer.changes())


def check_speed(t):
    t.scales(a_long_manuscript, edit, min_n=4096)
