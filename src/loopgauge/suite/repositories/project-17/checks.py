import contextlib
import io
import itertools
import re
import sqlite3
import tempfile

# How a journey is stored, and what its reference looks like, are free. So each check starts from a
# database as the program made it at the start, and goes on by the command line. `$1` stands for the
# first reference that was printed. Harbours levy no dues and changes are long, unless that is the
# point.

DAY = "2025-06-10"
TO_YARROW = f"THR YAR {DAY}"
FIRST, SECOND = "101 A THR 09:00 CAM 10:00", "102 B CAM 11:00 YAR 11:45"
THIRD = "103 C YAR 15:00 BRA 15:30"


def seen(command, printed):
    """What matters of a command's output."""
    name, lines = command.split()[0], printed.splitlines()
    if name == "journey":
        return re.findall(r"(?m)^\s*(\d+ [A-Z]{3} [A-Z]{3})\b", printed)
    if name == "show":
        return sorted(set(re.findall(r"\b1[0-2]\d\b(?!\.\d)", printed)))
    if name == "manifest":
        known = r"\b(?:tours|dairy|wool|hostel|THR|CAM|YAR|BRA|SOR|VET)\b"
        return sorted(filter(None, (re.findall(known, line)[:3] for line in lines)))
    if name == "balance":
        return re.findall(r"-?\d+\.\d\d", printed)[:1]
    if name in ("dues", "statement", "carryings"):
        totals = ("Total", "Passengers", "Vehicles")
        return [line.split()[-1] for line in lines if line.startswith(totals)]
    return "done"


def desk(script, *commands):
    from slipway.cli import main

    results, references, now = [], [], "2025-06-01T09:00"
    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/ferry.db"
        with contextlib.closing(sqlite3.connect(path)) as db:
            db.executescript(f"BEGIN; {script} COMMIT;")
        for command in commands:
            if command.startswith("now "):
                now = command.split()[1]
                continue
            words = [references[int(w[1:]) - 1] if w[0] == "$" else w for w in command.split()]
            printed = io.StringIO()
            with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(io.StringIO()):
                try:
                    status = main(["--db", path, "--now", now, *words])
                except SystemExit as stop:
                    status = stop.code
            if words[0] in ("book", "through"):
                references.append([*printed.getvalue().split(), "none"][0])
            results.append((command, "refused" if status else seen(command, printed.getvalue())))
    return results


def insert(table, *rows):
    values = ", ".join(repr(row).replace("None", "NULL") for row in rows)
    return f"INSERT INTO {table} VALUES {values};\n"


def ferries(t, *sailings, more=""):
    """Each sailing is its number, its vessel and its calls. `+` before a time is a day later."""
    ports = {"THR": 30, "CAM": 20, "YAR": 25, "BRA": 15, "SOR": 15, "VET": None}
    special = {("CAM", "THR"): 1000, ("CAM", "YAR"): 600, ("BRA", "YAR"): 800}
    fares = {pair: special.get(pair, 400) for pair in itertools.combinations(sorted(ports), 2)}
    script = t.file("schema.sql")
    script += insert("ports", *((code, code.title(), 10, 0, ramp) for code, ramp in ports.items()))
    script += insert("vessels", *((name, 6, 1000) for name in "ABCDEFGH"), ("T", 6, 0))
    script += insert("fares", *((*p, "2025-01-01", a, a // 2, 300) for p, a in fares.items()))
    script += insert(
        "customers",
        ("tours", "Tours", None, None, None),
        ("hostel", "Hostel", None, None, 3000),
        ("dairy", "Dairy", "CAM", None, None),
        ("wool", "Wool", "YAR", None, None),
    )
    for sailing in sailings:
        number, vessel, *words = sailing.split()
        script += insert("sailings", (int(number), vessel, "running", 0))
        calls = list(zip(words[::2], words[1::2], strict=True))
        for seq, (port, time) in enumerate(calls):
            at = f"2025-06-{10 + time.count('+')} {time.lstrip('+')}"
            times = at if seq else None, at if seq < len(calls) - 1 else None
            script += insert("calls", (int(number), seq, port, *times))
    return script + more


def manifests(*numbers):
    return [f"manifest {number}" for number in numbers]


def check_soonest(t):
    sailings = (
        "101 A THR 09:00 SOR 09:30 CAM 10:00 THR 11:00",
        "102 B BRA 10:20 CAM 11:00 YAR 11:45 VET 12:30",
        "103 C THR 08:00 YAR 13:00",
        "104 D CAM 09:50 YAR 10:30",
        "105 E THR 13:10 BRA 14:15",
        "106 F THR +07:00 CAM +08:00",
    )
    asked = "THR CAM", "SOR YAR", "SOR THR", "THR BRA", "SOR VET", "VET THR", "THR XXX"
    t.agree(
        desk,
        ferries(t, *sailings),
        f"journey {TO_YARROW}",
        *(f"journey {each} {DAY}" for each in asked),
        "journey THR CAM 2025-06-11",
        "journey THR CAM 2025-06-09",
    )


def check_bookable(t):
    sailings = (
        FIRST,
        "102 T CAM 11:00 YAR 11:45",
        "103 B SOR 11:00 CAM 12:00 YAR 12:45",
        "104 C CAM 13:00 YAR 13:45",
        "105 D CAM 14:00 YAR 14:45 VET 15:30",
    )
    car = f"journey {TO_YARROW} --vehicle 4.5"
    t.agree(
        desk,
        ferries(t, *sailings),
        "book tours 103 SOR CAM --adults 6 --vehicle 10",
        car,
        f"journey THR VET {DAY} --vehicle 4.5",
        "sell 102 CAM YAR --adults 4",
        f"journey {TO_YARROW} --adults 2",
        f"journey {TO_YARROW} --adults 2 --children 1",
        "call-off 103",
        car,
        "delay 104 90",
        car,
        f"now {DAY}T08:45",
        car,
        f"journey {TO_YARROW}",
    )


def check_one_change(t):
    script = ferries(
        t, FIRST, SECOND, THIRD, "104 D CAM 17:00 BRA 19:00", "105 E YAR 14:00 VET 14:30"
    )
    t.agree(desk, script, f"journey THR BRA {DAY}", f"journey THR VET {DAY}")


def check_change_time(t):
    onward = [
        f"{102 + n} {'BCDEF'[n]} CAM 10:{minute} YAR 11:{minute}"
        for n, minute in enumerate(["05", "10", "20", "30", "50"])
    ]
    asked = f"journey {TO_YARROW}"
    t.agree(desk, ferries(t, FIRST, *onward), asked, f"{asked} --vehicle 4")


def check_stay_aboard(t):
    script = ferries(t, FIRST, "102 A CAM 10:05 YAR 10:50", "103 B CAM 12:00 YAR 12:45")
    t.agree(desk, script, f"journey {TO_YARROW}", f"journey {TO_YARROW} --vehicle 4")


def check_overnight(t):
    script = ferries(t, "101 A THR 17:30 CAM 18:40", "102 B CAM +08:25 YAR +09:10")
    t.agree(desk, script, f"journey {TO_YARROW}", f"journey THR CAM {DAY}")


def check_ties(t):
    script = ferries(
        t,
        "103 C THR 07:00 CAM 08:00",
        FIRST,
        SECOND,
        "104 D CAM 11:00 SOR 12:00",
        "105 E THR 08:00 SOR 12:00",
    )
    t.agree(desk, script, f"journey {TO_YARROW}", f"journey THR SOR {DAY}")


def check_booked(t):
    earlier = insert("bookings", (1, "wool", 102, 0, 1, 1, 0, 0, 360, 0, "booked"))
    earlier += insert("charges", (1, "wool", "2025-05-20", "Booking B1", 360))
    t.agree(
        desk,
        ferries(t, FIRST, SECOND, more=earlier),
        f"through tours {TO_YARROW} --adults 2 --children 1 --vehicle 4.5",
        f"through hostel THR CAM {DAY}",
        "book hostel 102 CAM YAR",
        "show $1",
        *manifests(101, 102),
        "balance tours",
        "balance hostel",
        "cancel $1",
        "cancel $1",
        "cancel B1",
        "cancel $3",
        *manifests(101, 102),
        "balance tours",
        "balance wool",
    )


def check_all_or_nothing(t):
    t.agree(
        desk,
        ferries(t, FIRST, SECOND),
        f"through hostel {TO_YARROW}",
        f"through hostel {TO_YARROW}",
        "sell 102 CAM YAR --adults 3",
        f"through tours {TO_YARROW} --adults 3",
        *manifests(101, 102),
        "balance hostel",
        "balance tours",
    )


def check_dues(t):
    dues = "UPDATE ports SET dues = 80 WHERE code = 'THR';"
    dues += "UPDATE ports SET dues = 50 WHERE code = 'CAM';"
    t.agree(
        desk,
        ferries(t, FIRST, SECOND, more=dues),
        f"through tours {TO_YARROW} --adults 2",
        "balance tours",
        "dues THR 2025-06",
        "dues CAM 2025-06",
    )


def check_islanders(t):
    commands = f"through wool {TO_YARROW}", f"through dairy {TO_YARROW}"
    t.agree(desk, ferries(t, FIRST, SECOND), *commands, "balance wool", "balance dairy")


def check_notice(t):
    t.agree(
        desk,
        ferries(t, FIRST, SECOND),
        f"through tours {TO_YARROW}",
        f"through hostel {TO_YARROW}",
        "now 2025-06-08T10:00",
        "cancel $1",
        f"now {DAY}T08:00",
        "cancel $2",
        "balance tours",
        "balance hostel",
    )


def check_called_off(t):
    t.agree(
        desk,
        ferries(t, FIRST, SECOND, "103 C SOR 09:00 BRA 10:00", "104 D BRA 11:00 VET 12:00"),
        f"through tours {TO_YARROW}",
        f"through hostel SOR VET {DAY}",
        f"now {DAY}T08:00",
        "call-off 101",
        "call-off 104",
        *manifests(101, 102, 103, 104),
        "balance tours",
        "balance hostel",
    )


def check_many_changes(t):
    sailings = (
        FIRST,
        SECOND,
        THIRD,
        "104 D CAM 17:00 BRA 19:00",
        "105 E BRA 16:30 SOR 17:00",
        "106 F SOR 18:00 VET 18:30",
        "107 G YAR 13:00 CAM 13:45",
    )
    t.agree(
        desk,
        ferries(t, *sailings),
        f"journey THR BRA {DAY}",
        f"journey THR VET {DAY}",
        f"through tours THR VET {DAY}",
        "show $1",
        *manifests(103, 106),
        "cancel $1",
        *manifests(101, 102, 103, 105, 106),
        "balance tours",
    )


def check_two_dearest(t):
    t.agree(
        desk,
        ferries(t, FIRST, SECOND, THIRD, "104 D BRA 16:30 SOR 17:00"),
        f"through hostel THR SOR {DAY} --children 1",
        f"through tours CAM SOR {DAY} --vehicle 4",
        "balance hostel",
        "balance tours",
        "now 2025-06-09T09:00",
        "cancel $1",
        "balance hostel",
    )


def check_missed_connection(t):
    t.agree(
        desk,
        ferries(
            t,
            "101 A THR 08:00 CAM 09:00",
            SECOND,
            "103 C CAM 13:00 SOR 13:30",
            "104 D SOR 14:30 YAR 15:00",
            "105 E CAM 16:00 YAR 16:45",
        ),
        f"through tours {TO_YARROW} --adults 2",
        "book hostel 101 THR CAM",
        "book hostel 102 CAM YAR",
        "delay 101 30",
        "delay 102 10",
        "manifest 102",
        "delay 101 125",
        *manifests(101, 102, 103, 104, 105),
        "balance tours",
        "cancel $1",
        *manifests(101, 103, 104),
        "balance tours",
    )


def check_long_journey_delayed(t):
    t.agree(
        desk,
        ferries(t, FIRST, SECOND, THIRD, "104 D CAM 13:00 YAR 13:45", "105 E YAR 18:00 BRA 18:30"),
        f"through tours THR BRA {DAY} --adults 4",
        f"now {DAY}T09:30",
        "delay 101 90",
        *manifests(101, 102, 103, 104, 105),
        f"now {DAY}T13:10",
        "delay 104 120",
        *manifests(101, 103, 104, 105),
        "balance tours",
    )


def check_priority(t):
    t.agree(
        desk,
        ferries(t, FIRST, SECOND, "103 C CAM 13:00 YAR 13:45", "104 D CAM 16:00 YAR 16:45"),
        f"through tours {TO_YARROW} --adults 2",
        f"through wool {TO_YARROW} --adults 2",
        "sell 103 CAM YAR --adults 3",
        "delay 101 90",
        *manifests(103, 104),
    )


def check_stranded(t):
    t.agree(
        desk,
        ferries(t, FIRST, SECOND),
        f"through tours {TO_YARROW}",
        f"now {DAY}T08:00",
        "delay 101 90",
        *manifests(101, 102),
        "balance tours",
    )


ALIKE = (
    "book tours 101 THR CAM --adults 1 --vehicle 4",
    "book hostel 101 THR CAM --adults 1 --vehicle 4",
    "sell 101 THR CAM --adults 2",
    "sell 101 THR CAM --adults 2",
    "book tours 102 CAM YAR",
    "sell 102 CAM YAR",
)


def check_carryings(t):
    t.agree(desk, ferries(t, FIRST, SECOND), *ALIKE, "carryings 2025-06")


def check_dues_return(t):
    script = ferries(t, FIRST, SECOND, more="UPDATE ports SET dues = 50;")
    t.agree(desk, script, *ALIKE, "dues THR 2025-06", "dues CAM 2025-06")


def check_statement(t):
    commands = "book tours 101 THR CAM", "pay tours 3", "pay tours 3", "statement tours"
    t.agree(desk, ferries(t, FIRST), *commands)
