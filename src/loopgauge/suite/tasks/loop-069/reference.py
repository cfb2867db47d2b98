def allocate(lines, warehouses):
    wanted = {line["sku"]: line["quantity"] for line in lines}
    sources = sorted(warehouses, key=lambda warehouse: warehouse["km"])
    for warehouse in sources:
        if ships_alone(warehouse, wanted):
            sources = [warehouse]
            break

    plan = {}
    for sku, quantity in wanted.items():
        if sum(held(warehouse, sku) for warehouse in sources) < quantity:
            if INTENT["shortage"] == "rejected":
                raise ValueError(f"not enough stock of {sku}")
            if INTENT["shortage"] == "line_dropped":
                continue
        for warehouse in drawing_order(sources, sku, quantity):
            if taken := min(quantity, held(warehouse, sku)):
                plan.setdefault(warehouse["name"], {})[sku] = taken
                quantity -= taken

    if INTENT["stock_records"] == "deducted":
        for warehouse in sources:
            for sku, taken in plan.get(warehouse["name"], {}).items():
                warehouse["stock"][sku] -= taken
    return plan


def held(warehouse, sku):
    return warehouse["stock"].get(sku, 0)


def ships_alone(warehouse, wanted):
    if INTENT["one_parcel"] == "line_by_line":
        return False
    if INTENT["one_parcel"] == "within_200_km" and warehouse["km"] > 200:
        return False
    return all(held(warehouse, sku) >= quantity for sku, quantity in wanted.items())


def drawing_order(sources, sku, quantity):
    if INTENT["split_line"] == "nearest_first":
        return sources
    if enough := [warehouse for warehouse in sources if held(warehouse, sku) >= quantity]:
        return enough
    if INTENT["split_line"] == "largest_first":
        return sorted(sources, key=lambda warehouse: -held(warehouse, sku))
    return sources
