from datetime import date


def invoice(number, amount=9000, customer="C1", day=15):
    due = date(2025, 3, day)
    return {"number": f"INV-{number}", "customer": customer, "amount": amount, "due": due}


def transfer(number, memo="", amount=9000, customer="C1"):
    return {"id": f"T{number}", "customer": customer, "amount": amount, "memo": memo}


def check_plain_matches(t):
    t.same([], [invoice(1001)])
    t.same([transfer(1, "INV-1001")], [])
    t.same([transfer(1, amount=8999), transfer(2, customer="C2")], [invoice(1001)])
    t.same([transfer(1, "Our ref (INV-1002).")], [invoice(1001, day=1), invoice(1002)])
    t.same([transfer(1, "INV-7777")], [invoice(1001)])
    for _ in range(8):
        invoices = [invoice(2000 + n, 1000 * n, f"C{n % 3}", day=n) for n in range(1, 8)]
        transfers = []
        for n, owed in enumerate(t.random.sample(invoices, 5)):
            memo = t.random.choice(["", "March", f"Paying {owed['number']}, thanks"])
            payer = t.random.choice([owed["customer"], owed["customer"], "C9"])
            transfers.append(transfer(n, memo, owed["amount"], payer))
        t.same(transfers, invoices)


def check_paid_once(t):
    """Which of the two transfers gets the invoice is left to `competing_transfers`."""
    for memo in ("", "INV-1001"):
        invoices = [invoice(1001), invoice(1002, 700, day=2)]
        matches = t.solution.match_transfers([transfer(1, memo), transfer(2, memo)], invoices)
        paid = [number for number in matches.values() if number is not None]
        assert paid in ([], ["INV-1001"]), f"two transfers for one invoice gave {matches}"


def check_other_amount(t):
    for difference in (-4000, -501, -500, -1, 1, 500, 501, t.random.randint(600, 9000)):
        t.same([transfer(1, "INV-1001", 9000 + difference)], [invoice(1001)])
    t.same([transfer(1, "INV-1001", 4000)], [invoice(1001), invoice(1002, 4000, day=2)])
    t.same([transfer(1, "INV-1001", 4000), transfer(2, "INV-1001")], [invoice(1001)])


def check_several_candidates(t):
    t.same([transfer(1)], [invoice(1002, day=20), invoice(1003, day=5), invoice(1001, day=25)])
    for _ in range(6):
        numbers, days = t.random.sample(range(1000, 9999), 4), t.random.sample(range(1, 29), 4)
        invoices = [invoice(number, day=day) for number, day in zip(numbers, days, strict=True)]
        invoices[t.random.randrange(4)]["customer"] = "C2"
        t.same([transfer(1, "rent")], invoices)


def check_competing_transfers(t):
    t.same([transfer(1), transfer(2, "INV-1001")], [invoice(1001)])
    t.same([transfer(1, "INV-1001"), transfer(2)], [invoice(1001)])
    t.same([transfer(1), transfer(2)], [invoice(1001)])
    t.same(
        [transfer(1, "INV-1001"), transfer(2, "INV-1001")], [invoice(1001), invoice(1002, day=2)]
    )
    for _ in range(5):
        invoices = [invoice(3000 + n, 1000 * n, day=n) for n in (1, 2, 3)]
        wishes = [(memo, owed["amount"]) for owed in invoices for memo in ("", owed["number"])]
        t.random.shuffle(wishes)
        t.same([transfer(n, *wish) for n, wish in enumerate(wishes)], invoices)


def check_memo_spelling(t):
    """Another customer pays, so that only the memo can make the match."""
    number = t.random.randint(1000, 9999)
    for prefix in ("INV-", "inv-", "Inv-", "INV ", "INV", "inv ", "inv", ""):
        t.same([transfer(1, f"paying {prefix}{number} today", customer="C2")], [invoice(number)])
