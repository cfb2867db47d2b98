WORDS = ["I", "at", "the", "Sam", "build", "done!", "café", "meeting", "10:30,", "tomorrow"]
GAPS = [" ", "  ", "\n", "\t", " \r\n "]


def check_short_messages(t):
    t.same("ok")
    t.same("Build #42 FAILED, see the log...")
    t.same("今晚 七点 见 🎉")
    t.same("x" * 60)
    t.same("é" * 29 + " " + "b" * 30)
    for _ in range(10):
        t.same(" ".join(t.random.choices(WORDS, k=t.random.randint(1, 6))))


def check_whitespace(t):
    t.same("")
    t.same(" \n\t ")
    t.same("\ta\r\nb  c\n")
    t.same("  " + "a" * 29 + " " * 20 + "b" * 30 + "\n")
    for _ in range(10):
        t.same("".join(t.random.choice(GAPS) + word for word in t.random.sample(WORDS, 5)))


def check_long_messages(t):
    t.same("The deploy to production is on hold until the database migration has been reviewed")
    t.same("x" * 61)
    t.same("x" * 80 + " done")
    for first in range(48, 54):  # the second word ends on each side of the cut
        t.same("a" * first + " bbbbb and then some more")
    for _ in range(10):
        t.same("".join(t.random.choice(GAPS) + word for word in t.random.choices(WORDS, k=40)))
