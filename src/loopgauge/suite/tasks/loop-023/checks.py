def compare(t, cells, watched, *edits):
    """Look at the watched cells, and again after each edit."""

    def values_after_each_edit(module):
        sheet = module.Sheet()
        for name, content in cells.items():
            sheet.set(name, content)
        seen = [[sheet.get(name) for name in watched]]
        for name, content in edits:
            sheet.set(name, content)
            seen.append([sheet.get(name) for name in watched])
        return seen

    t.agree(values_after_each_edit)


def check_formulas(t):
    formulas = [
        "=-A1*2+A2/4",
        "=SUM(A1:A4, 1)",
        "=COUNT(A1:A4)",
        "=A3+1",
        "=A1/A4",
        "=IF(A1>A2, 1/0, 5)",
        "=SUM(B4, 1)",
        "=ROOT(A1)",
    ]
    cells = {f"B{row}": formula for row, formula in enumerate(formulas, 1)}
    compare(t, {"A1": 3, "A2": 10, "A3": "rent", **cells}, ["A3", "Z9", *cells])


def check_plain_edits(t):
    cells = {"A1": 1, "B1": "=SUM(A1:A3)", "B2": "=IF(A1>5, A2, A3)", "C1": "=B1+B2"}
    edits = [
        (f"A{t.random.randint(1, 3)}", t.random.choice([None, 0, 2, 7, 40])) for _ in range(12)
    ]
    compare(t, cells, ["C1"], *edits, ("B1", "=A2*2"), ("A2", 11), ("B2", 1))


def check_errors(t):
    cells = {"A1": "=1/0", "B1": "=IFERROR(A1, 0)", "B2": "=COUNT(A1:A2)", "C1": "=B1+B2"}
    compare(t, cells, ["C1"], ("A1", 8), ("A1", '="x"*2'), ("A1", "=2+2"))
    cells = {"A1": "tbc", "B1": "=A1*2", "B2": "=SUM(B1, 5)", "B3": "=B2+1", "C1": "=COUNT(B2:B3)"}
    compare(t, cells, ["C1"], ("A1", 4), ("A1", "tbc"), ("A1", None))


def check_kept_values(t):
    """A range's cells were worked out earlier: by `get`, a reference or another range."""
    cells = {"A1": 1, "A2": 20, "A3": 300, "B1": "=SUM(A1:A4)"}
    compare(t, cells, ["A2", "A3", "B1"], ("A2", 50), ("A3", None))
    compare(t, {**cells, "C1": "=A2*2+B1"}, ["C1"], ("A2", 50))
    compare(t, {**cells, "C1": "=COUNT(A2:A5)"}, ["B1", "C1"], ("A4", 7), ("A3", "tbc"))
    compare(t, {**cells, "A2": "=D1/D2"}, ["A2", "B1"], ("D2", 4), ("D1", 8))


def check_range_forms(t):
    cells = {f"{column}{row}": t.random.randint(1, 99) for column in "AB" for row in range(1, 8)}
    totals = {"C1": "=SUM(A1:A7:3)", "C2": "=SUM(B3:A1)", "C3": "=COUNT(A6:B2:2)"}
    compare(t, cells | totals, list(totals), ("A4", None), ("A2", 500), ("B1", 700))


def check_mixed_edits(t):
    forms = ["={}/{}", "={}+{}", "=IFERROR({}, {})", "=COUNT({}:{})", "=IFERROR(SUM({}:{}), 7)"]

    def content(column):
        if column == "A":
            return t.random.choice([0, None, "tbc", 2, 5])
        left = chr(ord(column) - 1)
        return t.random.choice(forms).format(*(f"{left}{t.random.randint(1, 2)}" for _ in range(2)))

    for _ in range(3):
        cells = {f"{column}{row}": content(column) for column in "ABCD" for row in (1, 2)}
        edits = [
            (f"{column}{t.random.randint(1, 2)}", content(column))
            for column in t.random.choices("AAABC", k=12)
        ]
        compare(t, cells, ["D1", "D2"], *edits)


def check_reuse(t):
    sheet = t.solution.Sheet()
    cells = {
        "A1": 2,
        "A2": 0,
        "B1": "=A1*3",
        "B2": "=A1/A2",
        "C1": "=IFERROR(B2, SUM(B1:B1))",
        "E1": 1,
        "F1": "=E1+1",
    }
    for name, content in cells.items():
        sheet.set(name, content)
    assert (sheet.get("C1"), sheet.get("F1")) == (6, 2)
    before = sheet.evaluations
    assert before >= 4, "evaluations does not count the formulas that were worked out"
    sheet.set("E1", 5)
    assert (sheet.get("C1"), sheet.get("B1"), sheet.get("F1"), sheet.get("F1")) == (6, 6, 6, 6)
    assert sheet.evaluations == before + 1, "an edit recalculated formulas that do not depend on it"


def check_same_content(t):
    def evaluations_after_each_entry(module):
        sheet, seen = module.Sheet(), []
        cells = {"A1": 4, "A2": "rent", "B1": "=A1*3", "B2": "=COUNT(A2)", "C1": "=B1+B2"}
        for name, content in cells.items():
            sheet.set(name, content)
        sheet.get("C1")
        for name, content in cells.items():
            before = sheet.evaluations
            sheet.set(name, content)
            seen.append((name, sheet.get("C1"), sheet.evaluations - before))
        return seen

    t.agree(evaluations_after_each_entry)
