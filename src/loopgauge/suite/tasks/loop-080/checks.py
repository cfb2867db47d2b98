def stamp(random):
    hours, minutes, seconds = random.randrange(3), random.randrange(60), random.randrange(60)
    return f"{hours:02}:{minutes:02}:{seconds:02},{random.randrange(1000):03}"


def timing(random, arrow=" --> "):
    return arrow.join(sorted([stamp(random), stamp(random)]))


def cues(*timings, words="<i>Déjà vu.</i>"):
    return "".join(f"{number}\n{line}\n{words}\n\n" for number, line in enumerate(timings, 1))


def check_shift(t):
    t.same("", 100)
    t.same(cues("00:00:00,400 --> 00:00:00,900", "00:00:00,950 --> 00:00:02,000"), -1000)
    t.same(cues("00:59:59,999 --> 23:59:59,999"), 1)
    for _ in range(8):
        t.same(cues(*(timing(t.random) for _ in range(4))), t.random.randint(-90000, 90000))


def check_dialogue(t):
    for words in ["The tape stops at 00:12:30,500.", "01:02:03,004", "Exit --> left", "1984"]:
        t.same(cues(timing(t.random), timing(t.random), words=words), 2500)


def check_loose_times(t):
    for line in [
        "00:00:01.000 --> 00:00:02.000",
        "0:1:2,300 --> 0:1:4,050",
        "00:00:07,25 --> 00:00:08,05",
        "12:01,7 --> 12:03",
        "1:00:00 --> 1:00:02.12",
    ]:
        t.same(cues(line, timing(t.random)), t.random.randint(1, 5000))


def check_timing_lines(t):
    for arrow in ["-->", "  -->  ", " -->", "\t-->\t"]:
        t.same(cues(timing(t.random, arrow)), 750)
    for form in ["{} ", "   {}", "{} X1:100 X2:540 Y1:20 Y2:50", "{} align:start line:10%"]:
        t.same(cues(form.format(timing(t.random))), -750)


def check_layout(t):
    text = cues(*(timing(t.random) for _ in range(4)))
    t.same("\ufeff" + text.replace("\n", "\r\n"), 1200)
    t.same(text.replace("\n", "\r\n", 5).rstrip(), 1200)
    t.same(text.replace("\n\n", "\n"), 1200)
    t.same("\n" + text.replace("\n\n", "\n\n\n"), 1200)
    t.same(f"{timing(t.random)}\nOne.\n\n{timing(t.random)}\nTwo.\n", 1200)
