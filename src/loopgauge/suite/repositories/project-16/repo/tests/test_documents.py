import json

OLD_FAMILY = {
    "children": {"tansy": "2011-06-01"},
    "lessons": [
        {
            "child": "tansy",
            "teacher": "heron",
            "subject": "piano",
            "when": "Thursday 17:00",
            "dates": ["2024-09-02", None],
        }
    ],
    "paid": [["2025-01-03", "19.9"]],
}


def test_an_old_family_is_read_and_is_rewritten_only_when_it_changes(office):
    office.put("families/cedar", OLD_FAMILY)
    path = office.folder / "families" / "cedar.json"
    assert office("day 2025-03-06") == ["17:00 heron piano tansy"]
    assert json.loads(path.read_text()) == OLD_FAMILY
    office("pay cedar 10 2025-03-01")
    assert json.loads(path.read_text())["version"] >= 3
    assert office("balance cedar") == ["-29.90"]


def test_an_old_invoice_counts(office):
    items = [["fennel, violin", "200.00"], ["Bursary", "-100.00"]]
    old = {"to": "birch", "term": "spring", "date": "2024-12-16", "items": items}
    office.put("invoices/0001", old)
    assert office("balance birch") == ["100.00"]
    assert office.total("claim spring") == "100.00"


def test_a_document_from_a_newer_program_is_refused(office):
    office.put("teachers/lark", {"version": 99})
    assert office.refuses("audit")
