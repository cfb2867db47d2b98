# No word begins another, so neither punctuation nor an extension decides an order.
WORDS = ["archive", "budget", "build", "drafts", "music", "notes", "photos", "report", "zones"]


def compare(t, files=(), folders=()):
    entries = [{"name": name, "is_dir": False} for name in files]
    entries += [{"name": name, "is_dir": True} for name in folders]
    t.random.shuffle(entries)
    t.same(entries)


def check_by_name(t):
    compare(t)
    compare(t, ["Report.pdf", "Budget.xls", "Notes.txt"])
    compare(t, ["notes.txt", "2024.txt", "2019.txt", "scan 3.pdf", "scan 1.pdf"])
    for _ in range(4):
        compare(t, [word + t.random.choice([".txt", ".png"]) for word in t.random.sample(WORDS, 6)])
        compare(t, folders=t.random.sample(WORDS, 5))


def check_folders(t):
    compare(t, ["budget.xls", "zones.txt"], ["photos", "archive"])
    compare(t, ["build"], ["notes.old"])
    for _ in range(5):
        words = t.random.sample(WORDS, 7)
        compare(t, [f"{word}.txt" for word in words[:4]], words[4:])


def check_letter_case(t):
    compare(t, ["Zones.txt", "archive.zip", "Music.txt", "notes.txt"])
    compare(t, folders=["myPhotos", "mydrafts", "myZones"])
    for _ in range(5):
        styles = [str.lower, str.title, str.upper]
        compare(t, [t.random.choice(styles)(word) for word in t.random.sample(WORDS, 6)])


def check_digits(t):
    compare(t, ["scan 12.pdf", "scan 2.pdf", "scan 31.pdf"])
    compare(t, ["week2 day10.txt", "week2 day9.txt", "week30 day1.txt"])
    compare(t, folders=["9 intro", "10 summary", "appendix"])
    for _ in range(5):
        numbers = t.random.sample([3, 7, 9, 10, 25, 48, 112, 600], 5)
        compare(t, [f"img{number}.jpg" for number in numbers])
