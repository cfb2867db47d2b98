from coopbills import cells


def test_only_leading_noughts_are_dropped_from_a_flat():
    assert [cells.flat(text) for text in ("Flat 01", "Flat 10", "FLAT.20")] == ["1", "10", "20"]
