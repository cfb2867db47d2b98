import contextlib
import io
import shlex
import sqlite3
import tempfile

# How the list is stored, and what a change prints, are free. So everything goes through the command
# line, and of a change only whether it was accepted comes out.


def one(path, today, command):
    from toolshed.cli import main

    printed = io.StringIO()
    with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(io.StringIO()):
        try:
            status = main(["--db", path, "--today", today, *shlex.split(command)])
        except SystemExit as stop:
            status = stop.code
    return None if status else [line.split() for line in printed.getvalue().splitlines()]


def step(path, today, command):
    """`held` is `aside` without its days. `waiting` is `queue` without those who have a tool."""
    name, _, rest = command.partition(" ")
    lines = one(path, today, {"held": "aside", "waiting": f"queue {rest}"}.get(name, command))
    if lines is None:
        return "refused"
    if name in ("aside", "held"):
        shown = [words for words in lines if words and words[0][-1].isdigit()]
        return sorted(" ".join(words[: 3 if name == "aside" else 2]) for words in shown)
    if name == "waiting":
        served = {each.split()[-1] for each in step(path, today, "held")}
        cards = [words[0] for words in lines if words and words[0][-1].isdigit()]
        return [card for card in cards if card not in served]
    if name in ("available", "balance", "out", "takings"):
        return [" ".join(words) for words in lines]
    return "done"


def at_the_desk(steps, sql):
    """`sql` makes the database as today's code left it. A step that is a day moves the clock."""
    connect, today, seen = sqlite3.connect, "2025-07-02", []

    def hasty(*args, **settings):
        db = connect(*args, **settings)
        db.execute("PRAGMA synchronous = OFF")
        return db

    sqlite3.connect = hasty
    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/shed.db"
        if sql:
            with contextlib.closing(hasty(path)) as db:
                db.executescript(sql)
        for command in steps.split("; "):
            if command[0].isdigit():
                today = command
            else:
                seen.append((command, step(path, today, command)))
    return seen


def on_our_data(t, *steps, ladder_loans=()):
    """The backup, with further loans of the ladder: (card, lent, back, renewals, continues)."""
    sql = t.file("2025-06-30.sql")
    for number, (card, lent, back, renewals, continues) in enumerate(ladder_loans, 100):
        row = f"'LD1', '{card}', '{lent}', '{back}', '{back}', {renewals}"
        sql += f"INSERT INTO loans VALUES ({number}, {row}, {number - 1 if continues else 'NULL'});"
    t.agree(at_the_desk, "; ".join(steps), sql)


def ladder_list(*cards):
    return "; ".join(f"reserve {card} ladder" for card in cards)


def plain_loans(*loans):
    return [(card, day, day, 0, False) for card, days in loans for day in days]


def check_waiting_list(t):
    steps = [
        "add-kind saw 7; add-tool S1 saw 50",
        *(f"join M{n} '{n} Alder Row' --plan supported" for n in range(1, 5)),
        "lend M1 S1; reserve M3 saw; reserve M2 saw; reserve M4 saw; waiting saw",
        "2025-07-09; return S1; aside; waiting saw; lend M2 S1; lend M1 S1",
        "2025-07-12; lend M3 S1; aside; unreserve M2 saw; waiting saw",
    ]
    t.agree(at_the_desk, "; ".join(steps), "")


def check_our_database(t):
    on_our_data(t, ladder_list("M06"), "waiting ladder; out; balance M07; lend M10 DR1")


def check_first_come(t):
    steps = "reserve M02 washer; reserve M06 washer; reserve M10 washer; waiting washer"
    on_our_data(t, steps, "return PW1; held")


def check_passed_on(t):
    on_our_data(
        t,
        ladder_list("M06", "M10", "M05"),
        "return LD1; 2025-07-09; morning; held; 2025-07-10; morning; morning; held",
        "2025-07-12; lend M06 LD1; unreserve M10 ladder; held",
    )


def check_no_renewal(t):
    on_our_data(t, ladder_list("M06"), "renew LD1; renew ST1; out; unreserve M06 ladder; renew LD1")


def check_other_ways_to_the_shelf(t):
    on_our_data(
        t,
        ladder_list("M06", "M10"),
        "return LD1 --damaged; held; mended LD1; held",
        "add-tool LD2 ladder 90; held; add-tool LD3 ladder 90; available ladder",
    )


def check_merged_cards(t):
    on_our_data(
        t,
        ladder_list("M05", "M10", "M11"),
        "merge M05 M06; waiting ladder; return LD1; held; lend M06 LD1",
    )


def check_grant(t):
    on_our_data(t, "lend M10 SH1; reserve M05 shredder; renew SH1; renew SH1; renew SH1")


def check_barred(t):
    on_our_data(
        t,
        ladder_list("M03", "M05", "M06", "M10"),
        "charge M05 10 'bent blade'; 2025-08-20; return LD1; held; waiting ladder",
    )


def check_last_day(t):
    on_our_data(
        t,
        "reserve M06 ladder; reserve M10 washer",
        "2025-07-30; return PW1; 2025-08-02; return LD1; aside",
    )


def check_no_show(t):
    on_our_data(
        t, ladder_list("M06", "M10", "M05"), "return LD1; 2025-07-10; morning; waiting ladder"
    )


def check_kit_tools(t):
    on_our_data(t, "reserve M06 steamer; return ST2 PT1; held; lend M10 decorating")


def check_collector(t):
    on_our_data(t, ladder_list("M02"), "return LD1; lend M01 LD1; held; waiting ladder")


def check_fewest_first(t):
    loans = plain_loans(("M05", ["2025-05-03", "2025-06-07"]), ("G01", ["2025-05-17"]))
    on_our_data(
        t,
        ladder_list("M05", "G01"),
        "waiting ladder; return LD1; held",
        ladder_list("M08", "M06", "M10"),
        "2025-07-03; morning; held; waiting ladder",
        ladder_loans=loans,
    )


def check_this_year(t):
    loans = plain_loans(
        ("M05", ["2025-05-17"]),
        ("M06", ["2025-02-01", "2025-03-01"]),
        ("M08", ["2024-09-07", "2024-10-05", "2024-11-02"]),
        ("M10", ["2024-04-06", "2024-05-04"]),
    )
    cards = "M05", "M06", "M08", "M10"
    on_our_data(t, ladder_list(*cards), "waiting ladder", ladder_loans=loans)


def check_whose_loans(t):
    loans = plain_loans(("M01", ["2025-05-03", "2025-06-07"]), ("M05", ["2025-05-17"]))
    on_our_data(t, ladder_list("M05", "M02", "M10"), "waiting ladder", ladder_loans=loans)


def check_counting_renewals(t):
    loans = [
        ("M06", "2025-04-05", "2025-04-12", 0, False),
        ("M06", "2025-04-12", "2025-04-23", 0, True),
        ("M06", "2025-04-23", "2025-04-30", 0, True),
        ("M08", "2025-05-14", "2025-06-14", 2, False),
        *plain_loans(("M05", ["2025-05-03", "2025-06-18"])),
    ]
    cards = "M05", "M06", "M08", "M10"
    on_our_data(t, ladder_list(*cards), "waiting ladder", ladder_loans=loans)


def check_takings(t):
    on_our_data(
        t, "takings 2025-06; pay M07 3 --method card; pay M07 3 --method card; takings 2025-07"
    )


def check_equal_payments(t):
    on_our_data(t, "pay M07 2; pay M07 2; balance M07; lend M07 DR1")


def check_equal_fees(t):
    on_our_data(
        t,
        "2025-07-12; return ST2 PT1; balance M03; lend M03 DR1",
        "charge M12 1.50 gloves; charge M12 1.50 gloves; balance M12",
    )
