import pytest


def test_an_order_is_shipped_and_charged_by_the_packet(bank):
    bank("order uni A:120")
    bank("approve 1")
    bank("ship 1 A/1:120")
    assert bank("invoice 1")["total"] == 3 * 100 + 350
    assert bank("sent 2025") == [{"country": "GB", "orders": 1, "seeds": 120}]


def test_only_what_was_asked_for_and_approved_is_shipped(bank):
    bank("order uni A:100")
    with pytest.raises(bank.Refused):
        bank("ship 1 A/1:100")
    bank("approve 1")
    with pytest.raises(bank.Refused):
        bank("ship 1 A/1:900")


def test_scarce_seed_is_limited(bank):
    bank("rules 'Beta vulgaris subsp. maritima' 5 30")
    with pytest.raises(bank.Refused):
        bank("order uni A:31")


def test_seed_for_abroad_needs_a_certificate_and_no_ban(bank):
    bank("requester far Garden institute NZ")
    bank("order far A:50")
    bank("approve 1")
    with pytest.raises(bank.Refused):
        bank("ship 1 A/1:50")
    bank("certify 1 PH-1")
    bank("ship 1 A/1:50")
    bank("ban NZ 'Beta vulgaris'")
    bank("order far A:50")
    with pytest.raises(bank.Refused):
        bank("approve 2")
