import tillroll


def department_totals(text):
    export = tillroll.load(text)
    cancelled = {record.target for record in export.records if record.kind == "void"}
    totals = {}
    for record in export.records:
        if record.kind == "sale" and record.number not in cancelled:
            department = record.department
            cents = tillroll.to_cents(record.amount, export.decimal_mark)
            totals[department] = totals.get(department, 0) + cents
    return totals
