# `t.same(...)` demands that the solution answers as the reference does. Give each check inputs on
# which no other constraint has a say.


def check_words(t):
    t.same("")
    t.same("  Why? Because... it's_there ")
    for _ in range(10):
        t.same(" ".join(t.random.choices(["Big", "red", "bus!", "7", "--"], k=5)))


def check_accents(t):
    t.same("Crème brûlée")


def check_long_titles(t):
    t.same("word " * 20)
    t.same("x" * 41)
