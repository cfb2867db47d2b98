PLAIN = ["yes", "no", "", "yes +1", "yes +3"]


def column(*cells):
    return "".join(f"{cell}\n" for cell in cells)


def among_others(t, cell):
    t.same(column("yes", *t.random.choices(PLAIN, k=3), cell, "no"))


def check_counts(t):
    t.same("")
    t.same(column("no", "", ""))
    for _ in range(8):
        t.same(column("yes", *t.random.choices(PLAIN, k=15)))


def check_wording(t):
    for cell in ["y", " Yes. ", "Yep!", "yes - no meat", "N", "NO!", "nope, sorry", "No, away"]:
        among_others(t, cell)
    for cell in ["maybe", "?", "  ", "need to check", "Not certain", "you'll hear on Friday"]:
        among_others(t, cell)


def check_guests(t):
    for cell in ["yes+1", "yes + 3", "yes, plus two", "yes plus 4", "yes (plus three)", "yes +one"]:
        among_others(t, cell)
    for cell in ["yes, from 8", "yes, there by 6 (+2)", "yes +1, leaving at 10"]:
        among_others(t, cell)


def check_quoted_cells(t):
    for cell in [
        '"no\nyes to the next one though"',
        '"yes +2\n\nno fish\nno eggs"',
        '"yes\nmy badge should say ""Jo""\nno surname"',
        '"yes\n+1"',
    ]:
        among_others(t, cell)
    t.same(column('"yes\nno gluten"', '"no\nsorry"'))


def check_heading(t):
    t.same(column("RSVP"))
    t.same(column("", "yes"))
    t.same(column("maybe", "yes"))
    for heading in ["RSVP", "rsvp", "RSVP?", " Rsvp "]:
        t.same(column(heading, *t.random.choices(PLAIN, k=6)))
