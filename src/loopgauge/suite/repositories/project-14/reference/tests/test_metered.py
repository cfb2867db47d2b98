def test_a_bill_is_shared_by_what_the_meters_measured(books, write):
    heading = "ref,utility,first,last,amount,standing,basis,posted\n"
    write("bills.csv", heading + "W,water,2025-04-01,2025-04-30,80.00,0.00,meter,\n")
    for reading in ("W1 2025-03-31 995", "W1 2025-04-30 10", "W2 2025-03-31 0", "W2 2025-04-30 5"):
        books(f"read {reading}")
    assert books("split W") == ["ASH 60.00", "BIRCH 20.00"]
