def test_ledgers_of_every_generation_add_up(books, write):
    write(
        "ledger/2022.csv", 'Date,Flat,Details,Charged,Paid\n01/06/2022,Flat 01,Roof,"£1,000",£900\n'
    )
    write("ledger/2023-2024.csv", "Date,Account,Details,Debit,Credit\n01/02/2023,ASH,Cash,,60.00\n")
    books("pay ASH 15.5")
    assert [line.split()[-1] for line in books("statement ASH")] == [
        "1000.00",
        "100.00",
        "40.00",
        "24.50",
    ]


def test_a_charge_falls_into_arrears_after_thirty_days(books):
    books("post INS")
    books("pay ASH 200 --bill INS")
    books("waive BIRCH 50 INS")
    assert books("arrears", "2025-05-31") == []
    assert books("arrears", "2025-06-01") == ["BIRCH 250.00"]


def test_only_a_former_member_who_has_paid_up_is_settled(books):
    assert books("settle ASH") is None
    books("move-out ASH 2025-04-30")
    books("post INS")
    assert books("settle ASH") is None
    books("pay ASH 200")
    assert books("settle ASH") == []


def test_a_bank_line_is_imported_once(books, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = ["1,02/05/2025,ash water,10.00,", "2,02/05/2025,Flat 2,5.00,", "3,03/05/2025,?,1.00,"]
    write("bank/may.csv", "\n".join(["Id,Date,Reference,Paid in,Paid out", *lines]))
    assert books("import-bank bank/may.csv") == ["ASH 10.00", "BIRCH 5.00", "not matched: ?"]
    assert books("import-bank bank/may.csv") == ["not matched: ?"]
