from collections import Counter


def reconcile(lines, shipments):
    shipments.seal()
    by_order = shipments.index("order", width=24)
    ordered = Counter()
    for reference, sku, quantity in lines:
        ordered[reference, sku] += quantity
    for reference in {reference for reference, _ in ordered}:
        for row in by_order.lookup(reference):
            ordered[reference, row["sku"]] += 0
    result = {}
    for (reference, sku), quantity in ordered.items():
        rows = [row for row in by_order.lookup(reference) if not row.withdrawn]
        shipped = sum(row["quantity"] for row in rows if row["sku"] == sku)
        if shipped != quantity:
            result.setdefault(reference, {})[sku] = shipped - quantity
    return result
