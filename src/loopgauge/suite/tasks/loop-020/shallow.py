"""Invoices and credit notes. Money is in whole cents, and rates are whole percentages."""

from collections import Counter
from dataclasses import dataclass


def divide(amount, by):
    """Divide, and round to the nearest cent. Half a cent goes up."""
    return (2 * amount + by) // (2 * by)


def spread(amount, weights):
    """Share out an amount in proportion to the weights, so that the shares add up to it.

    Every share is rounded down. The cents left over go to the largest remainders, one each, and
    to the earlier entry where remainders are equal.
    """
    whole = sum(weights.values())
    if not whole:
        return dict.fromkeys(weights, 0)
    shares = {key: amount * weight // whole for key, weight in weights.items()}
    by_remainder = sorted(weights, key=lambda key: -(amount * weights[key] % whole))
    for key in by_remainder[: amount - sum(shares.values())]:
        shares[key] += 1
    return shares


@dataclass(frozen=True)
class Line:
    item: str
    quantity: int
    price: int
    tax: int
    off: int = 0

    def __post_init__(self):
        if self.quantity < 1 or self.price < 0:
            raise ValueError(f"{self.item}: bad quantity or price")
        if self.tax < 0 or not 0 <= self.off <= 100:
            raise ValueError(f"{self.item}: bad rate")

    @property
    def amount(self):
        """What the line costs after its own discount, before the voucher and tax."""
        full = self.quantity * self.price
        return full - divide(full * self.off, 100)


def summarise(rows):
    """Add up rows of (tax rate, net, tax)."""
    net, by_rate = 0, {}
    for rate, row_net, row_tax in rows:
        net += row_net
        by_rate[rate] = by_rate.get(rate, 0) + row_tax
    tax = sum(by_rate.values())
    return {"net": net, "tax": tax, "gross": net + tax, "tax_by_rate": by_rate}


class Invoice:
    def __init__(self, lines, voucher=0):
        self._lines = [Line(**line) for line in lines]
        if not 0 <= voucher <= sum(line.amount for line in self._lines):
            raise ValueError("the voucher must be between zero and the value of the goods")
        self._voucher = spread(voucher, {line: line.amount for line in self._lines})
        self._returned = Counter()
        self._notes = []

    def _charge(self, line, units):
        """The net and the tax for the first so many units of a line."""
        net = line.amount - self._voucher[line]
        tax = divide(net * line.tax, 100)
        return divide(net * units, line.quantity), divide(tax * units, line.quantity)

    def _line(self, number):
        if not 1 <= number <= len(self._lines):
            raise ValueError(f"there is no line {number}")
        return self._lines[number - 1]

    def totals(self):
        """The invoice as it was issued. Credit notes do not change it."""
        return summarise((line.tax, *self._charge(line, line.quantity)) for line in self._lines)

    def credit(self, returns):
        """Issue a credit note for {line number: units}. Its amounts are negative.

        A line is credited by the difference between the charges for the units returned before and
        after, so that the notes for all of its units cancel it to the cent. A refused note changes
        nothing.
        """
        wanted = [(number, self._line(number), units) for number, units in returns.items()]
        for number, line, units in wanted:
            if not 1 <= units <= line.quantity - self._returned[number]:
                raise ValueError(f"{line.item}: cannot take back {units}")
        rows = []
        for number, line, units in wanted:
            net_before, tax_before = self._charge(line, self._returned[number])
            self._returned[number] += units
            net_after, tax_after = self._charge(line, self._returned[number])
            rows.append((line.tax, net_before - net_after, tax_before - tax_after))
        note = summarise(rows)
        self._notes.append(note["gross"])
        return note

    def balance(self):
        """The gross total, less everything that has been credited."""
        return self.totals()["gross"] + sum(self._notes)
