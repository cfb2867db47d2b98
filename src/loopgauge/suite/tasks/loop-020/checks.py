def line(item, quantity, price, tax=20, off=0):
    return {"item": item, "quantity": quantity, "price": price, "tax": tax, "off": off}


def basket(random, count):
    return [
        line(
            f"part {n}",
            random.randint(1, 5),
            random.randint(200, 9000),
            random.choice([0, 7, 20]),
            random.choice([0, 0, 15]),
        )
        for n in range(count)
    ]


def with_repeats(random):
    lines = basket(random, 3)
    lines += [dict(random.choice(lines)) for _ in range(3)]
    random.shuffle(lines)
    return lines


def one_by_one(random, lines):
    notes = [{n: 1} for n, entry in enumerate(lines, 1) for _ in range(entry["quantity"])]
    return random.sample(notes, len(notes))


def compare(t, lines, voucher=0, notes=()):
    def totals_notes_and_balance(module):
        invoice = module.Invoice([dict(entry) for entry in lines], voucher)
        seen = [invoice.totals()]
        for note in notes:
            try:
                seen.append(invoice.credit(dict(note)))
            except ValueError:
                seen.append("refused")
        return [*seen, invoice.balance(), invoice.totals()]

    t.agree(totals_notes_and_balance)


def check_totals(t):
    compare(t, [])
    compare(t, [line("tape", 1, 50, 7), line("glue", 3, 110, 20, 15)])
    compare(t, [line("a", 1, 100), line("b", 1, 100, 0), line("c", 1, 100, 7)], 101)
    for _ in range(5):
        compare(t, basket(t.random, 4), t.random.randint(0, 600))


def check_credit_notes(t):
    for _ in range(3):
        lines = basket(t.random, 3)
        compare(t, lines, t.random.randint(0, 400), one_by_one(t.random, lines))


def check_refusals(t):
    lines = [line("tape", 2, 350), line("glue", 1, 799)]
    compare(t, lines, 0, [{1: 3}, {0: 1}, {3: 1}, {1: 0}, {1: 1, 2: 2}, {1: 2}, {1: 1}])
    compare(t, lines, 1500)
    compare(t, [line("tape", 0, 350)])


def check_repeated_returns(t):
    twice = [line("tape", 3, 333, 7, 15), line("tape", 3, 333, 7, 15)]
    compare(t, twice, 0, [{1: 4}, {1: 3}, {1: 1}, {2: 3}])
    compare(t, twice, 0, [{1: 1}, {2: 1}, {1: 2, 2: 2}])
    for _ in range(2):
        lines = with_repeats(t.random)
        compare(t, lines, 0, one_by_one(t.random, lines))


def check_repeated_voucher(t):
    compare(t, [line("tape", 1, 1000), line("tape", 1, 1000)], 500)
    compare(t, [line("tape", 1, 1000) for _ in range(3)], 100, [{3: 1}, {1: 1}, {2: 1}])
    for _ in range(5):
        compare(t, with_repeats(t.random), t.random.randint(50, 900), [{6: 1}])
