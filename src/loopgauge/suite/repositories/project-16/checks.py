import contextlib
import hashlib
import io
import json
import re
import tempfile
from pathlib import Path

# How absences, make-ups and credits are stored and worded is free. So everything goes in by the
# command line, and only lessons, totals and refusals come out. A credit is mostly read from the
# balance once the next term has been invoiced, which is the same wherever it was put.

SPRING, SUMMER, AUTUMN = (
    "issue spring 2024-12-16",
    "issue summer 2025-03-28",
    "issue autumn 2025-08-18",
)
OFF = "absent heron 2025-03-10 2025-03-14"


def seen(command, printed):
    """What matters of a command's output."""
    name, lines = command.split()[0], printed.splitlines()
    if name in ("day", "diary"):
        known = r"\d{4}-\d\d-\d\d|\d\d:\d\d|heron|wren|sorrel|basil|fennel|tansy|chive"
        lessons = [line for line in lines if re.match(r"\d", line)]
        # A make-up may well be followed by the day that it stands in for.
        found = [re.findall(known, line) for line in lessons]
        return [each[:1] + sorted(word for word in each[1:] if "-" not in word) for each in found]
    if name == "balance":
        return re.findall(r"-?\d+\.\d\d", printed)[:1]
    if name in ("wages", "claim", "invoice", "arrears", "statement"):
        return [line.split()[-1] for line in lines if line.startswith("Total")][:1]
    return "done"


def office(documents, *commands):
    from stave.cli import main

    results = []
    with tempfile.TemporaryDirectory() as folder:
        for name, document in documents.items():
            path = Path(folder, f"{name}.json")
            path.parent.mkdir(exist_ok=True)
            path.write_text(json.dumps(document))
        for command in commands:
            printed = io.StringIO()
            with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(io.StringIO()):
                try:
                    status = main(["--data", folder, *command.split()])
                except SystemExit as stop:
                    status = stop.code
            results.append((command, "refused" if status else seen(command, printed.getvalue())))
    return results


def claimed(results):
    """The trust may be put right in either term's claim."""
    claims = [found for command, found in results if command.startswith("claim")]
    others = [each for each in results if not each[0].startswith("claim")]
    return others, sum(round(float(found[0]) * 100) for found in claims)


def term(first, last, price, *closed):
    return {
        "version": 2,
        "first": first,
        "last": last,
        "closed": [{"first": start, "last": end} for start, end in closed],
        "prices": {"30": price, "45": price * 3 // 2},
        "ensemble_fee": 4800,
        "hire_fee": 2500,
    }


def teacher(subjects, travel=0, rise=None):
    rates = [{"first": "2024-09-01", "hourly": 2400}]
    rates += [{"first": rise, "hourly": 3000}] if rise else []
    return {"version": 2, "subjects": subjects, "rates": rates, "travel": travel}


def weekly(words, last=None):
    who, subject, kind, weekday, time, minutes = words.split()
    return {
        "teacher": who,
        "subject": subject,
        "kind": kind,
        "weekday": weekday,
        "time": time,
        "minutes": int(minutes),
        "first": "2025-01-06",
        "last": last,
    }


def pupil(name, *enrolments, born="2012-05-01", bursary=0):
    return {
        "id": name,
        "born": born,
        "bursary": bursary,
        "enrolments": list(enrolments),
        "hires": [],
        "away": [],
    }


def family(*pupils):
    return {"version": 3, "note": "", "pupils": list(pupils), "payments": []}


PIANO = weekly("heron piano solo tue 16:00 30")
VIOLIN = weekly("wren violin solo wed 16:00 30")


def school(others=None, **families):
    """Documents as the program saved them at the start. The alders have piano on Tuesdays."""
    families = {"alder": family(pupil("sorrel", PIANO))} | families
    return {
        "school": {"name": "Test", "sibling_discount": 10, "shared_price": 60, "days_to_pay": 21},
        "terms/spring": term("2025-01-06", "2025-04-04", 2000, ("2025-02-17", "2025-02-23")),
        "terms/summer": term("2025-04-22", "2025-07-18", 2200, ("2025-05-26", "2025-06-01")),
        "terms/autumn": term("2025-09-08", "2025-12-12", 2400),
        "teachers/heron": teacher(["piano", "band"]),
        "teachers/wren": teacher(["violin"], travel=500),
        **{f"families/{name}": document for name, document in families.items()},
        **(others or {}),
    }


def old_family(stops=None):
    lesson = {"child": "tansy", "teacher": "wren", "subject": "violin", "when": "Tuesday 17:00"}
    lesson["dates"] = ["2025-01-06", stops]
    return {"children": {"tansy": "2010-07-01"}, "lessons": [lesson], "paid": []}


def check_cancelled(t):
    t.agree(
        office,
        school(birch=family(pupil("fennel", weekly("wren violin solo tue 17:00 45")))),
        "absent heron 2025-03-11 2025-03-18",
        "absent wren 2025-03-25 2025-03-25",
        "absent nobody 2025-03-04 2025-03-04",
        "absent heron 2025-03-05 2025-03-03",
        "day 2025-03-11",
        "day 2025-03-25",
        "diary sorrel 2025-03",
        "wages heron 2025-03",
        "wages wren 2025-03",
    )


def check_next_invoice(t):
    commands = SPRING, OFF, "balance alder", "invoice 1", SUMMER, "invoice 2", "balance alder"
    t.agree(office, school(), *commands, "audit")


def check_credited_once(t):
    shared = weekly("heron piano shared thu 16:00 45")
    t.agree(
        office,
        school(birch=family(pupil("fennel", shared)), cedar=family(pupil("tansy", shared))),
        "absent heron 2025-01-14 2025-01-14",
        SPRING,
        "absent heron 2025-02-10 2025-02-25",
        "absent heron 2025-02-24 2025-03-04",
        "absent heron 2025-04-01 2025-04-22",
        SUMMER,
        "absent heron 2025-03-04 2025-03-11",
        AUTUMN,
        AUTUMN,
        *(f"balance {name}" for name in ("alder", "birch", "cedar")),
        "audit",
    )


def check_paid_months(t):
    t.agree(
        office,
        school(),
        "payrun 2025-02",
        "absent heron 2025-02-25 2025-03-04",
        "absent heron 2025-03-11 2025-03-11",
        "diary sorrel 2025-02",
        "diary sorrel 2025-03",
    )


def check_old_documents(t):
    line = {"kind": "tuition", "text": "sorrel, piano: 12 at 20.00", "pence": 24000}
    sealed = json.dumps([2, "alder", "spring", "2024-12-16", [list(line.values())]])
    others = {
        "teachers/wren": {"teaches": "violin", "since": "2022-01-01", "rate": "25", "travel": "6"},
        "invoices/0001": {
            "to": "cedar",
            "term": "spring",
            "date": "2024-12-16",
            "items": [["tansy, violin: 12 at 20.00", "240.00"]],
        },
        "invoices/0002": {
            "version": 2,
            "family": "alder",
            "term": "spring",
            "day": "2024-12-16",
            "lines": [line],
            "seal": hashlib.sha256(sealed.encode()).hexdigest()[:16],
        },
    }
    t.agree(
        office,
        school(others, cedar=old_family()),
        "audit",
        OFF,
        "absent wren 2025-03-11 2025-03-18",
        "rate wren 26 2025-06-01",
        "pay cedar 100 2025-03-20",
        "wages wren 2025-03",
        SUMMER,
        "balance alder",
        "balance cedar",
        "audit",
    )


def check_price_charged(t):
    line = {"kind": "tuition", "text": "sorrel, piano: 12 at 18.00", "pence": 21600}
    sealed = json.dumps([1, "alder", "spring", "2024-12-16", [list(line.values())]])
    invoice = {
        "version": 2,
        "family": "alder",
        "term": "spring",
        "day": "2024-12-16",
        "lines": [line],
        "seal": hashlib.sha256(sealed.encode()).hexdigest()[:16],
    }
    t.agree(office, school({"invoices/0001": invoice}), OFF, SUMMER, "balance alder", "audit")


def check_discount(t):
    younger = pupil("basil", PIANO, born="2015-02-01")
    documents = school(alder=family(younger, pupil("sorrel", VIOLIN)))
    t.agree(office, documents, SPRING, OFF, SUMMER, "balance alder")


def check_bursary(t):
    documents = school(alder=family(pupil("sorrel", PIANO, bursary=25)))
    commands = SPRING, OFF, SUMMER, "balance alder", "claim spring", "claim summer"
    t.agree(office, documents, *commands, key=claimed)


def check_ensembles(t):
    band = weekly("heron band ensemble thu 17:00 60")
    documents = school(alder=family(pupil("sorrel", band, VIOLIN)))
    t.agree(office, documents, SPRING, OFF, "day 2025-03-13", SUMMER, "balance alder")


def check_already_away(t):
    commands = "away sorrel 2025-03-11", "absent heron 2025-03-11 2025-03-18"
    t.agree(office, school(), SPRING, *commands, SUMMER, "balance alder")


def check_leavers(t):
    documents = school(alder=family(pupil("sorrel", PIANO | {"last": "2025-04-04"})))
    back = "enrol sorrel heron piano solo tue 16:00 30 2025-09-08"
    t.agree(office, documents, SPRING, OFF, SUMMER, "balance alder", back, AUTUMN, "balance alder")


def check_made_up(t):
    violin = weekly("wren violin solo wed 16:00 45")
    t.agree(
        office,
        school(alder=family(pupil("sorrel", violin))),
        SPRING,
        "absent wren 2025-03-12 2025-03-19",
        "makeup sorrel violin 2025-03-12 2025-03-21 17:00",
        "day 2025-03-21",
        "diary sorrel 2025-03",
        "wages wren 2025-03",
        SUMMER,
        "balance alder",
    )


def check_makeup_refused(t):
    others = {"birch": family(pupil("fennel", weekly("heron piano solo thu 16:00 45")))}
    tries = (
        "2025-02-11 2025-02-28 16:00",  # a month that has been paid
        "2025-03-04 2025-03-21 16:00",  # not cancelled
        "2025-02-11 2025-03-14 16:00",  # the teacher is absent
        "2025-02-11 2025-03-20 16:30",  # the teacher is busy
        "2025-02-11 2025-03-19 15:45",  # the pupil is busy
        "2025-02-11 2025-03-20 16:45",  # accepted
        "2025-02-11 2025-03-21 16:00",  # made up already
        "2025-03-11 2025-03-20 17:00",  # clashes with the make-up
    )
    t.agree(
        office,
        school(
            alder=family(pupil("sorrel", PIANO, VIOLIN)), cedar=family(pupil("tansy")), **others
        ),
        "absent heron 2025-02-11 2025-02-11",
        OFF,
        "payrun 2025-02",
        *(f"makeup sorrel piano {each}" for each in tries),
        "enrol tansy heron piano solo thu 17:00 30 2025-03-17",
        "enrol tansy heron piano solo thu 17:00 30 2025-03-24",
        "diary sorrel 2025-03",
    )


def check_makeup_after_credit(t):
    makeup = "makeup sorrel piano 2025-03-11 2025-04-03 17:00"
    t.agree(office, school(), SPRING, OFF, SUMMER, makeup, AUTUMN, "balance alder", "audit")


def check_makeup_cancelled(t):
    t.agree(
        office,
        school(),
        SPRING,
        OFF,
        "makeup sorrel piano 2025-03-11 2025-03-21 17:00",
        "absent heron 2025-03-21 2025-03-21",
        "day 2025-03-21",
        "wages heron 2025-03",
        SUMMER,
        "balance alder",
    )


def check_makeup_undoes_all(t):
    """However the credit was worked out, nothing is left of it."""
    younger = pupil("basil", PIANO, born="2015-02-01", bursary=25)
    t.agree(
        office,
        school(alder=family(younger, pupil("sorrel", VIOLIN))),
        SPRING,
        OFF,
        SUMMER,
        "makeup basil piano 2025-03-11 2025-04-03 17:00",
        AUTUMN,
        "balance alder",
        *(f"claim {name}" for name in ("spring", "summer", "autumn")),
        key=claimed,
    )


def check_stop_after_makeup(t):
    """`stop` may be refused, or drop the make-up, or leave it to be charged for."""
    results = t.run(
        office,
        school(alder=family(pupil("sorrel", PIANO | {"first": "2025-04-22"}))),
        "absent heron 2025-05-13 2025-05-13",
        "makeup sorrel piano 2025-05-13 2025-04-25 17:00",
        "stop sorrel piano 2025-05-06",
        SUMMER,
        "balance alder",
        *(f"diary sorrel 2025-0{month}" for month in (4, 5, 6, 7)),
    )
    _, booked, _, _, owed, *diaries = (found for _, found in results)
    assert booked == "done", "The make-up was refused"
    lessons = sum(map(len, diaries))
    assert list(owed) == [f"{22 * lessons}.00"], (
        f"sorrel has {lessons} lessons at 22.00 in the summer, and the balance is {owed}"
    )


def check_shared_makeup(t):
    shared = weekly("heron piano shared tue 16:00 30")
    t.agree(
        office,
        school(alder=family(pupil("sorrel", shared)), birch=family(pupil("fennel", shared))),
        SPRING,
        OFF,
        "makeup sorrel piano 2025-03-11 2025-03-21 17:00",
        "day 2025-03-21",
        "wages heron 2025-03",
        SUMMER,
        "balance alder",
        "balance birch",
    )


def check_closed_days(t):
    t.agree(
        office,
        school(),
        "absent heron 2025-02-04 2025-02-11",
        "makeup sorrel piano 2025-02-04 2025-02-19 11:00",
        "makeup sorrel piano 2025-02-11 2025-04-09 11:00",
        "day 2025-02-19",
        "day 2025-04-09",
    )


def check_makeup_rate(t):
    t.agree(
        office,
        school({"teachers/heron": teacher(["piano"], rise="2025-04-01")}),
        OFF,
        "makeup sorrel piano 2025-03-11 2025-04-03 17:00",
        "wages heron 2025-03",
        "wages heron 2025-04",
    )


def check_credit_at_once(t):
    t.agree(
        office,
        school(birch=family(pupil("fennel", VIOLIN | {"last": "2025-04-04"}))),
        SPRING,
        "pay birch 240 2025-01-02",
        "absent heron 2025-03-11 2025-03-18",
        "absent wren 2025-03-12 2025-03-12",
        "balance alder",
        "balance birch",
        "statement alder",
        "arrears 2040-01-01",
        "makeup sorrel piano 2025-03-11 2025-03-21 17:00",
        "balance alder",
        SUMMER,
        "balance alder",
        "balance birch",
        "audit",
    )


def check_issued_invoices(t):
    t.agree(office, school(), SPRING, OFF, "invoice 1", "audit")


def check_stopped_lesson(t):
    lesson = {key: VIOLIN[key] for key in VIOLIN if key not in ("first", "last")}
    lesson["dates"] = ["2025-01-06", "2025-03-19"]
    newer = {"id": "chive", "born": "2013-06-17", "lessons": [lesson]}
    t.agree(
        office,
        school(
            alder=family(pupil("sorrel", PIANO | {"last": "2025-03-11"})),
            cedar=old_family(stops="2025-03-11"),
            hazel={"version": 2, "pupils": [newer], "payments": []},
        ),
        "wages wren 2025-03",
        "day 2025-03-11",
        "diary chive 2025-03",
    )


def check_returned_hire(t):
    hired = {"cello": ["2025-01-06", "2025-04-22"], "oboe": ["2025-01-06", "2025-04-23"]}
    chive = {"id": "chive", "born": "2013-06-17", "lessons": [], "hired": hired}
    documents = school(hazel={"version": 2, "pupils": [chive], "payments": []})
    t.agree(office, documents, SUMMER, "balance hazel")


def check_old_term_dates(t):
    spring = {
        "dates": ["2025-01-06", "2025-04-05"],
        "breaks": [["2025-02-17", "2025-02-24"]],
        "prices": {"30": "20.00"},
        "ensemble": "48.00",
        "hire": "25.00",
    }
    lessons = weekly("heron piano solo mon 16:00 30"), weekly("wren violin solo sat 10:00 30")
    documents = school({"terms/spring": spring}, alder=family(pupil("sorrel", *lessons)))
    t.agree(office, documents, "diary sorrel 2025-02", "diary sorrel 2025-04")
