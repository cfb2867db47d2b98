def test_a_dial_may_run_through_but_not_backwards(books):
    books("read W1 2025-01-31 995")
    assert books("read W1 2025-02-28 990") is None
    books("read W1 2025-02-28 3.5")
    assert books("usage 1") == ["W1 2025-01-31 2025-02-28 8.500"]


def test_a_second_reading_of_one_day_replaces_the_first(books):
    books("read W2 2025-01-31 10")
    books("read W2 2025-02-28 20 --estimate")
    assert books("usage 2") == ["W2 2025-01-31 2025-02-28 10.000 estimated"]
    books("read W2 2025-02-28 17")
    assert books("usage 2") == ["W2 2025-01-31 2025-02-28 7.000"]


def test_a_new_meter_starts_from_its_own_reading(books):
    books("read W1 2025-01-31 100")
    books("swap-meter W1 W9 2025-02-10 104 0.5")
    assert books("read W1 2025-02-28 110") is None
    books("read W9 2025-02-28 6")
    assert books("usage 1") == ["W1 2025-01-31 2025-02-10 4.000", "W9 2025-02-10 2025-02-28 5.500"]


def test_readings_of_every_generation_join_up(books, write):
    write("readings/2022.csv", "\ufeffFlat,30/06/2022,31/12/2022\nFlat 02,100E,130\n,,\n")
    write("readings/2023-2024.csv", 'Date,Meter,Reading,Est\n31/12/2023,w2,"190,500",\n')
    books("read W2 2025-01-31 250")
    assert [line.split()[3] for line in books("usage 2")] == ["30.000", "60.500", "59.500"]
