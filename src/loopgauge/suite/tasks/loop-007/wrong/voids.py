import tillroll


def department_totals(text):
    export = tillroll.load(text)
    totals = {}
    for record in export.records:
        if record.kind == "sale":
            department = record.department.strip().lower()
            cents = tillroll.to_cents(record.amount, export.decimal_mark)
            totals[department] = totals.get(department, 0) + cents
    return totals
