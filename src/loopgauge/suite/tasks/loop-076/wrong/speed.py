import heapq
from collections import defaultdict


class Position:
    """The lots of one symbol, numbered in the order of purchase."""

    def __init__(self):
        self.shares = self.cost = 0
        self._days, self._prices, self._left = [], [], []
        self._open = []

    def add(self, day, shares, price):
        lot = len(self._days)
        self._days.append(day)
        self._prices.append(price)
        self._left.append(shares)
        rank = {"fifo": lot, "lifo": -lot, "highest_cost": -price}[INTENT["matching"]]
        heapq.heappush(self._open, (rank, lot))
        self.shares += shares
        self.cost += shares * price

    def take(self, shares):
        """Remove shares, and yield (day bought, shares, price) for each lot that they leave."""
        while shares:
            lot = self._open[0][1]
            taken = min(shares, self._left[lot])
            shares -= taken
            self._left[lot] -= taken
            self.shares -= taken
            self.cost -= taken * self._prices[lot]
            if not self._left[lot]:
                heapq.heappop(self._open)
            yield self._days[lot], taken, self._prices[lot]

    def bought_by(self, day):
        return sum(self._left[lot] for _, lot in self._open if self._days[lot] <= day)


class Gains:
    def __init__(self):
        self._sales = []

    def record(self, day, short, long):
        self._sales.append((day, short, long))

    def between(self, first, last):
        sales = [sale for sale in self._sales if first <= sale[0] <= last]
        return sum(sale[1] for sale in sales), sum(sale[2] for sale in sales)


def is_long_term(bought, sold):
    return (sold.year, sold.month, sold.day) > (bought.year + 1, bought.month, bought.day)


def net(short, long):
    allowed = {"separate": False, "both_ways": True, "short_losses": short < 0}
    if short * long >= 0 or not allowed[INTENT["netting"]]:
        return short, long
    return (short + long, 0) if abs(short) > abs(long) else (0, short + long)


class LotBook:
    def __init__(self):
        self._positions = defaultdict(Position)
        self._gains = defaultdict(Gains)  # by symbol, and under None for the whole book

    def buy(self, day, symbol, shares, price):
        self._positions[symbol].add(day, shares, price)

    def sell(self, day, symbol, shares, price):
        position = self._positions[symbol]
        missing = max(0, shares - position.shares)
        if missing and INTENT["oversold"] == "refused":
            raise ValueError(f"only {position.shares} shares of {symbol} are held")
        short = missing * price if INTENT["oversold"] == "zero_cost" else 0
        long = 0
        for bought, taken, paid in position.take(shares - missing):
            if is_long_term(bought, day):
                long += taken * (price - paid)
            else:
                short += taken * (price - paid)
        self._gains[symbol].record(day, short, long)
        self._gains[None].record(day, short, long)
        return short, long

    def holding(self, symbol):
        position = self._positions[symbol]
        return position.shares, position.cost

    def aged_shares(self, symbol, day):
        return self._positions[symbol].bought_by(day)

    def gains(self, first, last, symbol=None):
        return net(*self._gains[symbol].between(first, last))
