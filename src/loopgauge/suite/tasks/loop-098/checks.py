import csv
import io

HEADER = ["Date", "Description", "Amount"]
PAYEES = ["Rent", "Dr Okafor", "Books, maps", 'The "Anchor"', "Co-op (cash)", "Order 12.50"]


def statement(rows, delimiter=",", end="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=end).writerows(rows)
    return text.getvalue()


def plain(cents):
    return f"{cents / 100:.2f}"


def transactions(random, write=plain):
    return [
        [f"2025-03-{day:02}", random.choice(PAYEES), write(random.randint(-250000, 250000))]
        for day in range(1, 9)
    ]


def check_balance(t):
    t.same(statement([HEADER]), -1250)
    t.same(statement([HEADER, *[["2025-03-01", "Bus", "-0.29"]] * 3]), 100)
    t.same(statement([HEADER, ["2025-03-01", "Invoice 7\nthank you", "19.99"]]), 0)
    for _ in range(6):
        t.same(statement([HEADER, *transactions(t.random)]), t.random.randint(-9999, 99999))


def check_header(t):
    about = [["Northgate Bank"], ["Account", "Saver 0092"], ["Export date", "2025-04-01"], []]
    about += [["Overdraft amount", "500.00"], ["Currency", "EUR", "", ""]]
    t.same("\ufeffamount,date,description\n-3.10,2025-03-01,Tram\n", 1000)
    for count in range(7):
        order, spell = t.random.sample(range(5), 5), t.random.choice([str, str.upper, str.lower])
        table = [[spell(name) for name in [*HEADER, "Balance", "Reference"]]]
        table += [[*row, "77.00", "5512"] for row in transactions(t.random)]
        rows = [*about[:count], *([row[i] for i in order] for row in table)]
        t.same(statement(rows, end=t.random.choice(["\n", "\r\n"])), 4200)


def check_continental(t):
    def continental(cents):
        return f"{cents / 100:,.2f}".translate(str.maketrans(".,", ",."))

    t.same("Date;Description;Amount\n01.03.2025;Haus, Hof, Garten, Wald;-1.250.000,00\n", 0)
    t.same('Date,Description,Amount\n2025-03-01,"Tax; Q1; late; fee","-1,250,000.00"\n', 0)
    for delimiter, write in [(";", continental), (";", plain), (",", continental)] * 2:
        t.same(statement([HEADER, *transactions(t.random, write)], delimiter), 300)


def check_signs(t):
    outgoing = ["({})", "(£{})", "{}-", "${}-", "{} DR", "£{} DR", "-£{}", "$-{}", "-{} €"]
    for form in [*outgoing, "{} CR", "+{}", "€{}"]:
        amount = form.format(plain(t.random.randint(1, 99999)))
        t.same(statement([HEADER, ["2025-03-01", "Dr Okafor", amount]]), 0)


def check_summaries(t):
    rows = [["2025-03-01", "Total Energies", "-60.00"], ["2025-03-02", "Balance transfer", "9.00"]]
    t.same(statement([HEADER, *rows, ["", "Total", "-51.00"]]), 0)
    for label in ["Brought forward", "Net movement", "Closing balance", "Page subtotal"]:
        rows = transactions(t.random)
        rows.insert(t.random.randint(0, 8), ["", label, plain(t.random.randint(1, 90000))])
        t.same(statement([HEADER, *rows, [], ["End of statement"], ["", "", ""]]), 700)


def check_two_columns(t):
    for names in (["Debit", "Credit"], ["Credit", "Debit"]):
        for unused in ("", "0.00"):
            rows = [
                [day, payee, *t.random.sample([amount.lstrip("-"), unused], 2)]
                for day, payee, amount in transactions(t.random)
            ]
            t.same(statement([["Date", "Description", *names], *rows]), 15000)
