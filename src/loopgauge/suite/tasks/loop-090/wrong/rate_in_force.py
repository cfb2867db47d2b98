from bisect import bisect_left
from decimal import ROUND_HALF_UP


def to_euros(payments, rates):
    history = {}
    for currency, since, rate in rates:
        history.setdefault(currency, {})[since] = rate
    starts = {currency: sorted(by_start) for currency, by_start in history.items()}

    def convert(currency, at, amount):
        if currency == "EUR":
            return amount
        position = bisect_left(starts.get(currency, []), at)
        if position == 0:
            return None
        rate = history[currency][starts[currency][position - 1]]
        return int((amount * rate).to_integral_value(ROUND_HALF_UP))

    return [convert(*payment) for payment in payments]
