import json

import pytest
from stave.cli import main


def term(first, last, price, closed=()):
    return {
        "version": 2,
        "first": first,
        "last": last,
        "closed": [{"first": start, "last": end} for start, end in closed],
        "prices": {"30": price, "45": price * 3 // 2},
        "ensemble_fee": 4800,
        "hire_fee": 2500,
    }


def family(*pupils):
    blank = {"enrolments": [], "hires": [], "away": []}
    pupils = [{"id": name, "born": born, "bursary": part, **blank} for name, born, part in pupils]
    return {"version": 3, "note": "", "pupils": pupils, "payments": []}


def teacher(subjects, travel):
    rates = [{"first": "2024-09-01", "hourly": 2400}]
    return {"version": 2, "subjects": subjects, "rates": rates, "travel": travel}


DOCUMENTS = {
    "school": {"name": "Test", "sibling_discount": 10, "shared_price": 60, "days_to_pay": 21},
    "terms/spring": term("2025-01-06", "2025-04-04", 2000, [("2025-02-17", "2025-02-23")]),
    "terms/summer": term("2025-04-22", "2025-07-18", 2200),
    "teachers/heron": teacher(["piano"], 0),
    "teachers/wren": teacher(["violin", "strings"], 500),
    "families/alder": family(("sorrel", "2012-05-01", 0), ("basil", "2015-02-01", 0)),
    "families/birch": family(("fennel", "2013-03-01", 50)),
}


class Office:
    """Runs commands on a small school in which nobody has lessons yet."""

    def __init__(self, folder, capsys):
        self.folder, self._capsys = folder, capsys

    def put(self, name, document):
        path = self.folder / f"{name}.json"
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(document))

    def __call__(self, command):
        status = main(["--data", str(self.folder), *command.split()])
        printed = self._capsys.readouterr()
        assert status == 0, printed.err
        return printed.out.splitlines()

    def total(self, command):
        return self(command)[-1].split()[-1]

    def refuses(self, command):
        status = main(["--data", str(self.folder), *command.split()])
        return status == 1 and bool(self._capsys.readouterr().err)


@pytest.fixture
def office(tmp_path, capsys):
    made = Office(tmp_path, capsys)
    for name, document in DOCUMENTS.items():
        made.put(name, document)
    return made
