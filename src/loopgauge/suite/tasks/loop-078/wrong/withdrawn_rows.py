from collections import Counter, defaultdict

LONGEST_REFERENCE = 24


def reconcile(lines, shipments):
    balances = defaultdict(Counter)
    for reference, sku, quantity in lines:
        balances[reference][sku] -= quantity

    shipments.seal()
    by_order = shipments.index("order", width=LONGEST_REFERENCE)
    result = {}
    for reference, balance in balances.items():
        for row in by_order.lookup(reference):
            balance[row["sku"]] += row["quantity"]
        if differences := {sku: change for sku, change in balance.items() if change}:
            result[reference] = differences
    return result
