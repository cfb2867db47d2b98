from coopbills.sharing import allocate


def test_no_penny_is_lost():
    assert allocate(100, {"a": 1, "b": 1, "c": 1}) == {"a": 34, "b": 33, "c": 33}
    assert sum(allocate(-100, {"a": 1, "b": 2}).values()) == -100


def test_a_bill_is_shared_by_its_basis(books):
    assert books("split INS") == ["ASH 200.00", "BIRCH 300.00"]
    assert books("split e1") == ["ASH 5.01", "BIRCH 5.00"]
    assert books("split nothing") is None


def test_the_coop_pays_for_the_days_between_two_members(books):
    books("move-out BIRCH 2025-04-10")
    assert books("move-in CEDAR 2 2025-04-10") is None
    books("move-in CEDAR 2 2025-04-16")
    assert books("split INS") == ["ASH 200.00", "BIRCH 100.00", "CEDAR 150.00", "COOP 50.00"]


def test_a_bill_is_posted_once(books):
    assert books("post INS")
    assert books("post INS") is None
    assert books("balances") == ["ASH 200.00", "BIRCH 300.00", "COOP 0.00"]
