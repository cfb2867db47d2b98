from dataclasses import replace

import pytest
from stave import store
from stave.errors import Refused


@pytest.fixture
def invoiced(office):
    office("enrol sorrel heron piano solo tue 16:00 30 2025-01-06")
    office("enrol basil heron piano solo tue 16:30 30 2025-01-06")
    office("enrol fennel wren violin solo wed 16:00 30 2025-01-06")
    office("enrol fennel wren strings ensemble wed 17:00 60 2025-01-06")
    office("hire fennel violin 2025-01-06")
    office("issue spring 2024-12-16")
    return office


def test_a_younger_child_has_a_discount(invoiced):
    assert invoiced.total("invoice 1") == "456.00"


def test_a_bursary_covers_only_tuition(invoiced):
    assert invoiced.total("invoice 2") == "193.00"
    assert invoiced.total("claim spring") == "120.00"


def test_a_term_is_invoiced_once_and_then_holds(invoiced):
    assert invoiced("issue spring 2025-01-10") == []
    assert invoiced.refuses("stop sorrel piano 2025-02-01")
    invoiced("stop sorrel piano 2025-04-04")


def test_arrears_begin_after_the_days_to_pay(invoiced):
    invoiced("pay alder 400 2025-01-02")
    assert invoiced("balance alder") == ["56.00"]
    assert invoiced.total("arrears 2025-01-06") == "0.00"
    assert invoiced.total("arrears 2025-01-07") == "249.00"


def test_an_issued_invoice_is_never_changed(invoiced):
    school = store.load(invoiced.folder)
    with pytest.raises(Refused):
        store.save_invoice(school, replace(school.invoice(1), lines=()))


def test_the_audit_finds_an_edit_by_hand(invoiced):
    invoiced("audit")
    path = invoiced.folder / "invoices" / "0001.json"
    path.write_text(path.read_text().replace("24000", "22000"))
    assert invoiced.refuses("audit")
