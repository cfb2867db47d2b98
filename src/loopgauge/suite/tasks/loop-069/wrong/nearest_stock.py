def allocate(lines, warehouses):
    """Records a zero for a near warehouse that has run out."""
    plan = {}
    for line in lines:
        sku, needed = line["sku"], line["quantity"]
        for warehouse in sorted(warehouses, key=lambda warehouse: warehouse["km"]):
            if needed and sku in warehouse["stock"]:
                taken = min(needed, warehouse["stock"][sku])
                plan.setdefault(warehouse["name"], {})[sku] = taken
                needed -= taken
        if needed:
            raise ValueError(f"not enough stock of {sku}")
    return plan
