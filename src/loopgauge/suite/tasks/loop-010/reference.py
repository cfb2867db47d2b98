class StockLedger:
    def __init__(self, stock):
        self._available = dict(stock)
        self._reserved = {}

    def available(self, sku):
        return self._available.get(sku, 0)

    def reserve(self, order_id, items):
        if order_id in self._reserved:
            raise ValueError(f"order {order_id} already holds a reservation")
        if not items or min(items.values()) < 1:
            raise ValueError("an order needs items, each with a quantity of at least 1")
        if any(quantity > self.available(sku) for sku, quantity in items.items()):
            return False
        for sku, quantity in items.items():
            self._available[sku] -= quantity
        self._reserved[order_id] = dict(items)
        return True

    def release(self, order_id):
        for sku, quantity in self._reserved.pop(order_id).items():
            self._available[sku] += quantity

    def ship(self, order_id):
        del self._reserved[order_id]
