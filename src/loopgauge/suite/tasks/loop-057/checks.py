HEADER = "Code | Product | Pack | Price"
PACKS = ["5 kg", "250 g", "2 l", "330 ml", "24 pcs", "12 x 400 g", "6 x 1.5 l"]


def normalize(result):
    return {code: (unit, float(price)) for code, (unit, price) in result.items()}


def price(random):
    return f"{random.randint(100, 9999) / 100:.2f}"


def listing(*lines):
    return "\n".join([HEADER, *lines, ""])


def products(t, *cells):
    """Compare one list, made of (pack, price) pairs. A price's {} becomes a random amount."""
    rows = [
        f"K{number} | Goods | {pack} | {quote.format(price(t.random))}"
        for number, (pack, quote) in enumerate(cells, 1)
    ]
    t.same(listing(*rows))


def packs(t, *texts):
    for text in texts:
        products(t, (text, "{}"))


def check_plain(t):
    t.same(listing())
    t.same(listing("0071|Flour, type 550|25 kg|18.50", 'p-9 | 12" pizza base | 20 pcs | 9.00'))
    products(t, *((pack, "{}") for pack in PACKS))


def check_layout(t):
    furniture = ["", "FROZEN", "Dry goods | | |", " | extra fine, 00 | |", "====|====|====|===="]
    furniture += ["Page 2 | Tel. 555 0142", "Minimum order 150.00", " | | | "]
    for _ in range(5):
        lines = ["Harbour Foods | March 2025"]
        for page in range(3):
            order, spell = (
                t.random.sample(range(4), 4),
                t.random.choice([str, str.upper, str.lower]),
            )
            lines.append(" | ".join(spell(HEADER).split(" | ")[i] for i in order))
            for number in range(2):
                cells = [f"P{page}{number}", "Goods", t.random.choice(PACKS), price(t.random)]
                lines += [" | ".join(cells[i] for i in order), t.random.choice(furniture)]
        t.same("\n".join(lines))


def check_measures(t):
    packs(t, "10 KG", "3 kgs", "1 Kilo", "2 kilograms", "200 grams", "125 gr.", "750G")
    packs(t, "5L", "2 litres", "1 liter", "20 ltrs", "75 CL", "6 x 33cl", "500mL", "litre", "Kg")


def check_packs(t):
    packs(t, "24x330ml", "2 X 12 X 125 g", "750 ml x 6", "3*2 kg", "2 × 50 pcs", "1 l × 12 × 2")
    packs(t, "box of 18", "case of 6 x 1 l", "tray of 30", "5 kg bag", "12 x 200 g jars")
    packs(t, "dozen", "15 dozen", "1/2 dozen", "1/4 kg", "8 x 1/2 l")


def check_numbers(t):
    for quote in ["€ 12,50", "12,5 €", "EUR 7.25", "1,204.50", "2.310,75 EUR", "€1.450,00", "45"]:
        products(t, ("5 kg", quote))
    packs(t, "2,5 l", "6 x 0,33 l", "1,500 g", "2.500 ml", "0.125 kg", "1.000 pcs", "1.25 kg")


def check_basis(t):
    for cells in [
        ("5 l", "{}/l"),
        ("4 x 2.5 kg", "{} / kg"),
        ("3 kg", "{} per kg"),
        ("2 kg", "{}/500 g"),
        ("6 x 1 l", "{} per 100 ml"),
        ("1 pcs", "{}/kg"),
        ("24 x 330 ml", "{} each"),
        ("30 pcs", "{} each"),
        ("5 kg", "{} each"),
        ("6 x 750 ml", "{} per bottle"),
        ("12 x 400 g", "{}/case"),
        ("10 x 250 g", "{} per case"),
    ]:
        products(t, cells)


def check_ditto(t):
    products(t, ("6 x 750 ml", "{}"), ('"', "{}"), ('"', '"'), ("Ditto", "{}"), ("2 l", '"'))
    products(t, ("1 kg", "{}"), ("250 g", "POA"), ('"', "{}"))
    products(t, ("1 kg", "{}"), ("250 g", "POA"), ("500 g", '"'))
    products(t, ("2 kg", "{}/kg"), ("5 kg", "ditto"))
    t.same(listing("R1 | Rice, long | 5 kg | 8.00", " | grain | |", 'R2 | Rice, short | " | "'))


def check_unavailable(t):
    for note in ["", "-", "n/a", "sold out", "0", "0.00", "due 14 May", "call 555 0142"]:
        products(t, ("2 kg", "{}"), ("1 kg", note), ("3 l", "{}"))


def check_amendments(t):
    t.same(listing("A1 | Oil | 5 l | sold out", "A1 | Oil | 5 l | 20.00"))
    t.same(listing("A1 | Oil | 5 l | 20.00", "B1 | Oil | 1 l | 5.00", "A1 | Oil | 5 l | POA"))
    for _ in range(4):
        codes = t.random.choices(["A1", "B2", "C3"], k=8)
        rows = [f"{c} | Goods | {t.random.choice(PACKS)} | {price(t.random)}" for c in codes]
        t.same(listing(*rows))
