from datetime import timedelta

LIFE = timedelta(days=364)
GRACE = timedelta(days=30)


class Order:
    def __init__(self, cents):
        self.cents = cents
        self.points = cents // 100
        self.expired = 0

    def refund(self, cents):
        """Lower what was paid, and return the points that the customer must give up."""
        if not 0 < cents <= self.cents:
            raise ValueError("a refund must be positive and within what is left of the order")
        self.cents -= cents
        due = self.points - self.cents // 100
        self.points -= due
        return due


class Batch:
    def __init__(self, order, points, last_day):
        self.order, self.points, self.last_day = (order, points, last_day)


class PointsAccount:
    def __init__(self):
        self._orders, self._rewards = ({}, {})
        self._batches = []
        self._debt = 0

    def purchase(self, order_id, cents, day):
        if order_id in self._orders:
            raise ValueError(f"order {order_id} is already known")
        order = self._orders[order_id] = Order(cents)
        self._credit(Batch(order, order.points, day + LIFE), day)
        return order.points

    def redeem(self, reward_id, points, day):
        if reward_id in self._rewards:
            raise ValueError(f"reward {reward_id} is already redeemed")
        if points > self.balance(day):
            return False
        self._rewards[reward_id], _ = self._draw(self._batches, points)
        return True

    def cancel(self, reward_id, day):
        for batch in self._rewards.pop(reward_id):
            self._credit(batch, day)

    def refund(self, order_id, cents, day):
        order = self._orders[order_id]
        due = order.refund(cents)
        self._expire(day)
        _, missing = self._draw(self._batches, due)
        expired = min(missing, order.expired)
        order.expired -= expired
        self._debt += self._draw(self._batches, missing - expired)[1]

    def balance(self, day):
        self._expire(day)
        return sum(batch.points for batch in self._batches) - self._debt

    def expiring(self, day):
        self._expire(day)
        by_day = {}
        for batch in self._batches:
            by_day[batch.last_day] = by_day.get(batch.last_day, 0) + batch.points
        return sorted(by_day.items())

    def _credit(self, batch, day):
        self._batches.append(batch)
        self._expire(day)
        _, self._debt = self._draw(self._batches, self._debt)

    def _expire(self, day):
        for batch in self._batches:
            if batch.last_day < day:
                batch.order.expired += batch.points
                batch.points = 0
        self._batches = [batch for batch in self._batches if batch.points]

    @staticmethod
    def _draw(batches, points):
        """Take points, soonest to expire first. Return what was taken, and the shortfall."""
        taken = []
        for batch in sorted(batches, key=lambda batch: batch.last_day):
            if part := min(points, batch.points):
                batch.points -= part
                points -= part
                taken.append(Batch(batch.order, part, batch.last_day))
        return (taken, points)
