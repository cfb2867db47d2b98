from calendar import monthrange
from collections import Counter
from datetime import date, timedelta
from fractions import Fraction

import tallyfold

DAY = timedelta(days=1)


def last_day(month):
    year, number = map(int, month.split("-"))
    return date(year, number, monthrange(year, number)[1])


def is_monetary(book, account):
    if account.kind not in ("asset", "liability"):
        return False
    while account.historical is None and account.parent is not None:
        account = book.accounts[account.parent]
    return not account.historical


def closing_rate(book, currency, day):
    """Base units for one foreign unit."""
    quotes = [
        quote
        for quote in book.quotes
        if (quote.currency, quote.kind) == (currency, "closing")
        and 0 <= (day - quote.day).days <= 4
    ]
    if not quotes:
        raise LookupError(f"no closing rate for {currency} on {day}")
    quote = max(reversed(quotes), key=lambda quote: quote.day)
    rate = Fraction(quote.rate) / quote.per
    return 1 / rate if quote.indirect else rate


def convert(book, amount, currency, day):
    if not amount:
        return 0
    scale = Fraction(10) ** (tallyfold.decimals(book.base) - tallyfold.decimals(currency))
    size = int(abs(amount) * closing_rate(book, currency, day) * scale + Fraction(1, 2))
    return size if amount > 0 else -size


def revaluations(book, month):
    tag = f"reval:{month}"
    return [entry for entry in book.entries if entry.tag == tag and entry.state == "posted"]


def posted_adjustments(book, month):
    amounts = Counter()
    for entry in revaluations(book, month):
        for line in entry.lines:
            if book.accounts[line.account].currency != book.base:
                amounts[line.account] += line.base
    return dict(amounts)


def void_revaluations(book, month):
    ids = {entry.id for entry in revaluations(book, month)}
    for entry in book.entries:
        if entry.state == "posted" and (entry.id in ids or entry.reverses in ids):
            book.void(entry.id)
    return bool(ids)


class Revaluer:
    def __init__(self, text):
        self._book = tallyfold.loads(text)

    def save(self):
        return tallyfold.dumps(self._book)

    def preview(self, month):
        book, day = self._book, last_day(month)
        own, adjustments = posted_adjustments(book, month), {}
        for code, account in book.accounts.items():
            if account.currency != book.base and is_monetary(book, account):
                totals = book.totals(code, day + DAY, drafts=False)
                carried = totals.base - own.get(code, 0)
                if change := convert(book, totals.foreign, account.currency, day) - carried:
                    adjustments[code] = change
        return adjustments

    def run(self, month):
        adjustments, day = self.preview(month), last_day(month)
        book = tallyfold.loads(self.save())
        void_revaluations(book, month)
        lines = []
        for code, change in adjustments.items():
            role = "unrealised_gain" if change > 0 else "unrealised_loss"
            offset = book.role(role, book.accounts[code].currency)
            lines += [tallyfold.Line(code, change), tallyfold.Line(offset, -change)]
        if lines:
            book.reverse(book.post(day, lines, tag=f"reval:{month}"), day + DAY)
        self._book = book
        return adjustments

    def undo(self, month):
        book = tallyfold.loads(self.save())
        found = void_revaluations(book, month)
        self._book = book
        return found

    def status(self, month):
        if not revaluations(self._book, month):
            return "none"
        same = posted_adjustments(self._book, month) == self.preview(month)
        return "current" if same else "stale"
