from decimal import Decimal

# The order of a report's lists, and what fills a cell that nobody gave, are free.


def table(headers, *rows):
    """A string among the rows is a separator, and a set at the end of a row is its tags."""
    import tablib

    data = tablib.Dataset(headers=headers.split())
    for row in rows:
        if isinstance(row, str):
            data.append_separator(row)
        elif isinstance(row[-1], set):
            data.append(row[:-1], tags=sorted(row[-1]))
        else:
            data.append(row)
    return data


def from_csv(*lines):
    import tablib

    return tablib.Dataset().load("\n".join(lines), "csv")


def cells(data):
    """Whatever the order of the rows."""
    return sorted([("" if cell is None else str(cell)) for cell in row] for row in data)


def told(report):
    return [sorted(map(str, report[name])) for name in ("added", "changed", "missing")]


def first_column_in_excel(data):
    import xlrd

    return xlrd.open_workbook(file_contents=data.export("xls")).sheet_by_index(0).col_values(0)


def updated():
    stock = table(
        "code name pack on_hand",
        (1, "Crocus", "net", 85),
        (2, "Tulip", "net", 40),
        (3, "Dahlia", "tuber", 5),
        (4, "Iris", "net", 9),
    )
    theirs = table(
        "pack code name", ("net", 1, "Crocus"), ("tray", 4, "Iris"), ("bag", 7, "Allium")
    )
    first = told(stock.update(theirs, key="code"))
    return first, cells(stock), stock.headers, told(stock.update(theirs, key="code")), cells(theirs)


def check_updates(t):
    t.agree(updated)


def order_after(*codes):
    stock = table("code name", *[(code, "Plant") for code in (30, 10, 50, 20)])
    stock.update(table("code name", *[(code, "Plant") for code in codes]), key="code")
    return stock["code"]


def check_added_at_the_end(t):
    t.agree(order_after, 10, 9, 8, 30, 7)


def dressed():
    stock = table(
        "code name cost",
        ("a", "Crocus", Decimal("2.40"), {"bulbs", "spring"}),
        ("b", "Thyme", Decimal("1.15"), {"herbs"}),
    )
    stock.add_formatter("cost", lambda amount: f"£{amount}")
    theirs = table("code cost", ("a", Decimal("2.55")), ("b", Decimal("1.15")))
    theirs.add_formatter("cost", lambda amount: f"{amount} GBP")
    report = told(stock.update(theirs, key="code"))
    return report, cells(stock), stock.export("csv"), cells(stock.filter("spring"))


def check_formatters_and_tags(t):
    t.agree(dressed)


def new_row_with_a_price():
    stock = table("code name cost on_hand", ("a", "Crocus", 2, 85))
    stock.append_col(lambda row: row[2] * 2, header="price")
    stock.update(table("code cost name", ("a", 2, "Crocus"), ("b", 5, "Tulip")), key="code")
    return cells(stock)


def check_new_rows_are_computed(t):
    t.agree(new_row_with_a_price)


def refusals():
    import tablib
    from tablib.exceptions import HeadersNeeded

    good, bare, found = table("code name", (1, "Iris")), tablib.Dataset((1, "Iris")), []
    for stock, theirs, error in (
        (good, [(1, "Iris")], TypeError),
        (good, bare, HeadersNeeded),
        (bare, good, HeadersNeeded),
        (good, table("name", ("Iris",)), KeyError),
    ):
        update = stock.update
        try:
            update(theirs, key="code")
            found.append("accepted")
        except Exception as raised:
            found.append(error.__name__ if isinstance(raised, error) else repr(raised))
    return found, cells(good)


def check_usual_errors(t):
    t.agree(refusals)


def codes_from_a_file():
    stock = table("code name", (107, "Snowdrop"), (1001, "Crocus"))
    stock.update(from_csv("code,name", "1001,Purple crocus", "0107,Double snowdrop"), key="code")
    return sorted(stock["name"])


def check_leading_zeros(t):
    t.agree(codes_from_a_file)


def numbers_from_a_file():
    stock = table(
        "code pack cost on_hand",
        ("a", "net", Decimal("2.40"), 85),
        ("b", "net", Decimal("3.75"), 40),
    )
    stock.update(
        from_csv("code,pack,cost,on_hand", "a,20,2.55,70", "b,net,POA,6", "c,5,1.20,3"), key="code"
    )
    return sorted([repr(cell) for cell in row] for row in stock)


def check_numbers_as_text(t):
    t.agree(numbers_from_a_file)


def blanks():
    stock = table("code pack on_hand", ("a", "net", 85), ("b", "tray", 40), ("c", "bag", 9))
    stock.update(
        table("code pack on_hand", ("a", "", 70), ("b", None, 40), ("c", "bag", 0)), key="code"
    )
    return cells(stock)


def check_blank_cells(t):
    t.agree(blanks)


def prices():
    stock = table("code cost")
    stock.append_col(lambda row: row[1] * 2, header="price")
    stock.extend([("a", 2), ("b", 4, 7), ("c", 5, 9), ("d", 6, 11)])
    stock.update(table("code cost", ("a", 3), ("b", 10), ("c", 5)), key="code")
    return cells(stock)


def check_computed_columns(t):
    t.agree(prices)


def with_barcodes():
    stock = table("code name", ("a", "Crocus"), ("b", "Tulip"))
    stock.update(table("code barcode name", ("a", "x1", "Iris"), ("c", "x3", "Allium")), key="code")
    return stock.headers, cells(stock)


def check_extra_columns(t):
    t.agree(with_barcodes)


def listed_twice():
    stock = table("code cost", ("a", 1), ("b", 1))
    update, outcome = stock.update, "accepted"
    try:
        update(table("code cost", ("b", 2), ("a", 3), ("c", 4), ("a", 5), ("c", 6)), key="code")
    except Exception:
        outcome = "refused"
    return outcome, cells(stock)


def check_listed_twice(t):
    t.agree(listed_twice)


def removed():
    stock = table("code cost", ("a", 1), ("b", 1), ("c", 1), ("d", 1, {"spring"}), ("e", 1))
    report = stock.update(table("code cost", ("d", 2), ("a", 1)), key="code", remove_missing=True)
    return told(report), stock[:], stock.filter("spring")[:]


def check_removes_missing(t):
    t.agree(removed)


def excel_after(codes, remove_missing):
    stock = table(
        "code cost",
        *["Bulbs", ("a", 1), ("b", 1), ("c", 1)],
        *["Herbs", ("h", 1), ("i", 1)],
        *["Water plants", ("m", 1)],
        *["Roses", ("r", 1), ("s", 1)],
    )
    theirs = table("code cost", *[(code, 1) for code in codes])
    stock.update(theirs, key="code", remove_missing=remove_missing)
    return first_column_in_excel(stock)


def check_headings_after_removal(t):
    t.agree(excel_after, "bims", True)


def check_empty_section(t):
    t.agree(excel_after, "abchirs", True)


def one_growers_range(by_tag):
    def fresh():
        return table(
            "code cost",
            ("a", 1, {"bulbs"}),
            ("b", 1, {"bulbs", "spring"}),
            ("h", 1, {"herbs", "spring"}),
        )

    theirs, stock, other = table("code cost", ("a", 2), ("n", 3)), fresh(), fresh()
    if by_tag:
        report = stock.update(theirs, key="code", tag="bulbs", remove_missing=True)
        other.filter("bulbs").update(theirs, key="code")
    else:
        report = stock.filter("bulbs").update(theirs, key="code", remove_missing=True)
    copy = other.filter("bulbs")
    copy.append_col([0] * copy.height, header="price")
    del copy["cost"]
    copy[0] = ("z", 9)
    return told(report), cells(stock), cells(stock.filter("bulbs")), cells(other)


def check_through_filter(t):
    t.agree(one_growers_range, t.intent["through_filter"] == "stays_a_copy")


def placed():
    return (
        order_after(10, 9, 8, 30, 7),
        excel_after("axcyhimzrs", False),
        excel_after("acyimr", True),
    )


def check_added_in_place(t):
    t.agree(placed)


def check_new_at_the_top(t):
    t.agree(order_after, 9, 8, 50, 10)


def priced():
    stock = table("code pack cost on_hand", ("a", "net", 2, 85))
    stock.add_formatter("cost", lambda amount: f"£{amount}")
    return stock


def with_a_new_column():
    first, second = priced(), priced()
    first.lpush_col(["shed"], header="bay")
    second.insert_col(2, ["shed"], header="bay")
    second.append_col(["yes"], header="counted")
    return first.export("csv"), second.export("csv")


def check_pounds_after_insertion(t):
    t.agree(with_a_new_column)


def without_a_column():
    first, second = priced(), priced()
    del first["pack"]
    del second["cost"]
    return first.export("csv"), second.export("csv")


def check_pounds_after_deletion(t):
    t.agree(without_a_column)


def labels_of_later_rows():
    first, second = (table("code pack cost", ("a", "net", 2)) for _ in range(2))
    for data in (first, second):
        data.append_col(lambda row: row[0].upper(), header="label")
        data.append_col([85], header="on_hand")
    first.insert_col(1, ["shed"], header="bay")
    first.append(("b", "yard", "bag", 3, 40))
    del second["pack"]
    second.append(("b", 3, 40))
    return first[:], second[:]


def check_computed_columns_move(t):
    t.agree(labels_of_later_rows)
