"""Brings a document of any version up to the newest, a step at a time. See docs/documents.md."""

from stave.errors import Refused
from stave.money import pence


def _term_2(old):
    first, last = old["dates"]
    return {
        "first": first,
        "last": last,
        "closed": [{"first": start, "last": end} for start, end in old.get("breaks", [])],
        "prices": {minutes: pence(price) for minutes, price in old["prices"].items()},
        "ensemble_fee": pence(old["ensemble"]),
        "hire_fee": pence(old["hire"]),
    }


def _teacher_2(old):
    return {
        "subjects": [subject.strip() for subject in old["teaches"].split(",")],
        "rates": [{"first": old["since"], "hourly": pence(old["rate"])}],
        "travel": pence(old.get("travel", "0")),
    }


def _family_2(old):
    pupils = {name: {"born": born, "lessons": []} for name, born in old["children"].items()}
    for lesson in old["lessons"]:
        weekday, time = lesson["when"].lower().split()
        pupils[lesson["child"]]["lessons"].append(
            {
                "teacher": lesson["teacher"],
                "subject": lesson["subject"],
                "kind": "ensemble" if lesson.get("group") else "solo",
                "weekday": weekday[:3],
                "time": time,
                "minutes": lesson.get("minutes", 30),
                "dates": lesson["dates"],
            }
        )
    return {
        "note": old.get("note", ""),
        "pupils": [{"id": name, **pupil} for name, pupil in pupils.items()],
        "payments": [{"day": day, "pence": pence(amount)} for day, amount in old.get("paid", [])],
    }


def _family_3(old):
    pupils = [
        {
            "id": pupil["id"],
            "born": pupil["born"],
            "bursary": old.get("bursary", 0),
            "enrolments": [_enrolment_3(lesson) for lesson in pupil["lessons"]],
            "hires": [
                {"instrument": instrument, "first": out, "last": back}
                for instrument, (out, back) in pupil.get("hired", {}).items()
            ],
            "away": pupil.get("away", []),
        }
        for pupil in old["pupils"]
    ]
    return {"note": old.get("note", ""), "pupils": pupils, "payments": old["payments"]}


def _enrolment_3(lesson):
    new = dict(lesson)
    new["first"], new["last"] = new.pop("dates")
    return new


def _invoice_2(old):
    lines = [
        {
            "kind": "bursary" if text.startswith("Bursary") else "other",
            "text": text,
            "pence": pence(amount),
        }
        for text, amount in old["items"]
    ]
    return {
        "family": old["to"],
        "term": old["term"],
        "day": old["date"],
        "lines": lines,
        "seal": None,
    }


STEPS = {
    "school": [],
    "terms": [_term_2],
    "teachers": [_teacher_2],
    "families": [_family_2, _family_3],
    "invoices": [_invoice_2],
    "payruns": [],
}


def newest(kind):
    return len(STEPS[kind]) + 1


def upgraded(kind, document):
    version = document.get("version", 1)
    if version > newest(kind):
        raise Refused(f"version {version} is newer than this program")
    for step in STEPS[kind][version - 1 :]:
        document = step(document)
    return document
