import contextlib
import io
import re
import tempfile
from pathlib import Path

# What a pattern is in the log, and in memory, is free. So everything goes through the command line.
# Of a change, only whether it was accepted comes out, and its entry's number is kept for later.


def one(path, words):
    from rota.cli import main

    printed = io.StringIO()
    with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(io.StringIO()):
        try:
            status = main(["--log", str(path), "--today", "2025-08-20", *words])
        except SystemExit as stop:
            status = stop.code
    return None if status else printed.getvalue()


def at_the_clinic(steps, log):
    """PATTERN stands for the latest `repeat`, and LAST for the latest change. A step that starts
    with `maybe` may be accepted or not. `kept` is whether no line of the log was ever changed.
    `hours MONDAY of STAFF` is one line of the report, so that nobody else's terms come into it.
    """
    seen, numbers, logs = [], {"PATTERN": "0", "LAST": "0"}, [log]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "rota.jsonl")
        path.write_text(log, "utf-8")
        for step in steps.split("; "):
            if step == "kept":
                seen.append((step, all(logs[-1].startswith(each) for each in logs)))
                continue
            command, _, only = step.removeprefix("maybe ").partition(" of ")
            words = [numbers.get(word, word) for word in command.split()]
            printed = one(path, words)
            logs.append(path.read_text("utf-8"))
            if printed is None:
                result = "refused"
            elif "shifts" in words:
                result = [" ".join(line.split()[:2]) for line in printed.splitlines()]
            elif words[0] == "hours":
                result = [line for line in printed.splitlines() if line.startswith(only)]
            elif words[0] in ("gaps", "holiday", "changes"):
                result = printed.splitlines()
            elif found := re.search(r"entry (\d+)", printed):
                result, numbers["LAST"] = "done", found[1]
                numbers |= {"PATTERN": found[1]} if words[0] == "repeat" else {}
            else:
                result = "gave no entry number"
            seen += [] if step.startswith("maybe") else [(step, result)]
    return seen


def on_our_log(t, *steps):
    t.agree(at_the_clinic, "; ".join(steps), t.file("rota.jsonl"))


def autumn(*staff):
    return "; ".join(f"shifts {code} 2025-09-08 2025-12-31" for code in staff)


TUESDAYS = "repeat N2 day 2025-09-09 2025-09-30"


def check_pattern(t):
    on_our_log(
        t,
        TUESDAYS,
        "repeat D1 night 2025-09-11 2025-11-12 --every 2",
        "repeat X9 day 2025-09-09 2025-09-30",
        autumn("N2", "D1"),
    )


def check_stopping(t):
    on_our_log(
        t,
        "repeat N2 day 2025-09-11 2025-10-02; assign N2 day 2025-10-07",
        TUESDAYS,
        "stop PATTERN 2025-09-23",
        autumn("N2"),
    )


def check_ordinary_shifts(t):
    on_our_log(
        t,
        "repeat N2 day 2025-09-09 2025-11-25; hours 2025-09-08 of N2; gaps 2025-09-08",
        "unassign N2 2025-09-16; cover N2 2025-09-23 N1; leave N2 2025-09-29 2025-10-03",
        "resign N2 2025-11-05; publish 2025-10-06; unassign N2 2025-10-07 --reason course",
        "changes 2025-10-06",
        autumn("N2", "N1"),
    )


def check_undo_and_as_of(t):
    on_our_log(
        t,
        TUESDAYS,
        f"stop PATTERN 2025-09-20; --as-of PATTERN {autumn('N2')}; undo LAST",
        f"leave N2 2025-09-15 2025-09-19; undo LAST; {autumn('N2')}",
        f"undo PATTERN; {autumn('N2')}; --as-of PATTERN {autumn('N2')}; kept",
    )


def check_no_assigning_over(t):
    on_our_log(t, TUESDAYS, "assign N2 late 2025-09-16; assign N2 night 2025-09-22", autumn("N2"))


def check_published_stop(t):
    on_our_log(
        t,
        TUESDAYS,
        "publish 2025-09-08; maybe stop PATTERN 2025-09-08; shifts N2 2025-09-08 2025-09-14",
    )


def check_clashes(t):
    on_our_log(
        t,
        "repeat N1 early 2025-09-09 2025-09-30; repeat D2 day 2025-10-21 2025-11-11",
        "assign D1 night 2025-09-15; repeat D1 late 2025-09-09 2025-09-23",
        "repeat N2 day 2025-09-09 2025-09-30 --every 2; repeat N2 late 2025-09-09 2025-09-30",
        autumn("N1", "D2", "D1", "N2"),
    )


def check_closed_days(t):
    on_our_log(
        t,
        "close 2025-09-22 rewiring",
        "repeat N2 day 2025-09-15 2025-09-29; repeat D1 night 2025-09-15 2025-09-29",
        autumn("N2", "D1"),
    )


def check_published_weeks(t):
    steps = ["assign R1 day 2025-09-08; publish 2025-09-08", TUESDAYS]
    # If published weeks are passed over, `repeat` has no need to take a reason.
    if t.intent["published_weeks"] != "passed_over":
        steps.append("repeat D1 day 2025-09-11 2025-09-25 --reason demand")
    on_our_log(t, *steps, autumn("N2", "D1"))


def check_covered_shifts(t):
    on_our_log(
        t,
        "repeat N2 day 2025-10-07 2025-10-28; cover N2 2025-10-07 N1; cover N2 2025-10-21 N1",
        "stop PATTERN 2025-10-13",
        autumn("N2", "N1"),
    )


def check_hand_on(t):
    on_our_log(
        t,
        "repeat N2 day 2025-09-09 2025-12-02 --every 2; hand-on PATTERN N1 2025-09-29",
        autumn("N2", "N1"),
        "hand-on PATTERN N3 2025-10-21; undo LAST",
        "hand-on PATTERN N3 2025-11-04; stop PATTERN 2025-11-30",
        autumn("N2", "N1", "N3"),
    )


def check_hand_on_by_the_rules(t):
    on_our_log(
        t,
        "repeat N2 early 2025-10-02 2025-10-09",
        "hand-on PATTERN D1 2025-10-02; hand-on PATTERN N3 2025-10-02",
        autumn("D1", "N3"),
        TUESDAYS,
        "assign N1 late 2025-09-23; maybe hand-on PATTERN N1 2025-09-09",
        "shifts N1 2025-09-15 2025-09-28",
    )


def check_dropped_days(t):
    on_our_log(
        t,
        "repeat N2 day 2025-10-07 2025-11-04; unassign N2 2025-10-14",
        "leave N2 2025-10-20 2025-10-24; hand-on PATTERN N1 2025-10-08",
        autumn("N2", "N1"),
    )


def check_overtime(t):
    on_our_log(
        t,
        "assign N3 day 2025-09-18",
        TUESDAYS,
        "hand-on PATTERN N3 2025-09-15",
        autumn("N2", "N3"),
    )


def check_gaps(t):
    on_our_log(
        t,
        "gaps 2025-09-01",
        "terms N3 assistant 12 2025-10-01; terms N3 nurse 14 2025-08-01",
        "assign N3 day 2025-09-30; assign N3 day 2025-10-02; gaps 2025-09-29",
    )


def check_contracted_hours(t):
    on_our_log(t, "hours 2025-06-09; hours 2025-07-07; hours 2025-09-08")


def check_holiday(t):
    on_our_log(t, "holiday H1 2025; holiday H1 2026")


def check_assign_wins(t):
    on_our_log(
        t,
        TUESDAYS,
        "assign N2 late 2025-09-16; hours 2025-09-15 of N2",
        "assign N2 early 2025-09-23; undo LAST",
        autumn("N2"),
    )


def check_nothing_else_wins(t):
    on_our_log(
        t,
        TUESDAYS,
        "assign N2 late 2025-09-16; assign N2 early 2025-09-16",
        "copy-week 2025-09-01 2025-09-08; assign N2 early 2025-09-11",
        "maybe repeat N2 early 2025-09-23 2025-09-23",
        "publish 2025-09-29; assign N2 late 2025-09-30",
        autumn("N2"),
    )


def check_neighbouring_days(t):
    on_our_log(
        t,
        "repeat D1 day 2025-09-09 2025-09-23; assign D1 night 2025-09-15",
        "repeat L1 night 2025-09-10 2025-09-24; assign L1 early 2025-09-18",
        autumn("D1", "L1"),
    )


def check_comes_back(t):
    on_our_log(t, TUESDAYS, "assign N2 late 2025-09-16; unassign N2 2025-09-16", autumn("N2"))


def check_cover_too(t):
    on_our_log(t, TUESDAYS, "assign N1 late 2025-09-23; cover N1 2025-09-23 N2", autumn("N2", "N1"))
