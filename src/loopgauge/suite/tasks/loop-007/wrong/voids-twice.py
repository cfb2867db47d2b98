import tillroll


def department_totals(text):
    export = tillroll.load(text)
    by_number = {record.number: record for record in export.records}
    totals = {}
    for record in export.records:
        if record.kind != "subtotal":
            sale, sign = (by_number[record.target], -1) if record.kind == "void" else (record, 1)
            department = sale.department.strip().lower()
            cents = sign * tillroll.to_cents(sale.amount, export.decimal_mark)
            totals[department] = totals.get(department, 0) + cents
    return totals
