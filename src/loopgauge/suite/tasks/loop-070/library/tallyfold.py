"""A small double-entry ledger with foreign-currency accounts.

`loads(text)` gives a `Book`, and `dumps(book)` gives its text. Amounts are ints in a currency's
minor units (see `decimals`). Debits are positive and credits negative. Days are `datetime.date`s.

    book.base, book.accounts, book.entries, book.quotes, book.locked
    book.totals(code, before, drafts=True) -> Totals(base, foreign)
    book.role(name, currency=None) -> account code
    book.post(day, [Line(account, base, foreign), ...], tag="") -> entry id
    book.reverse(entry_id, day) -> entry id
    book.void(entry_id)

The books proper consist of the posted entries: drafts and voided entries are no part of any
balance that is reported. Each method takes effect at once, and there are no transactions.

The conventions are set out with the classes: `Account` (which accounts are monetary), `Quote`
(which rate applies to a day, and how to read it), `Line`, `Entry` and `Book`.
"""

import json
from datetime import date
from decimal import Decimal

__all__ = ["Account", "Book", "Entry", "Line", "Quote", "Totals", "decimals", "dumps", "loads"]


def decimals(currency):
    """Return how many decimals a currency has: 2 for most, 0 for JPY and KRW, 3 for KWD and BHD."""
    return {"JPY": 0, "KRW": 0, "KWD": 3, "BHD": 3}.get(currency, 2)


class _Record:
    def __repr__(self):
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({fields})"


class Account(_Record):
    """An account.

    Attributes:
        code: A str.
        kind: "asset", "liability", "equity", "income" or "expense".
        currency: Such as "USD". The account is foreign if this is not the book's base.
        parent: The code of the account that it is filed under, or None.
        historical: True if it is carried at historical cost, False if not, and None if it does as
            its parent does. With None and no parent, it is not.

    An account is monetary if it is an asset or a liability, and is not carried at historical cost.
    """

    def __init__(self, code, kind, currency, parent, historical):
        self.code = code
        self.kind = kind
        self.currency = currency
        self.parent = parent
        self.historical = historical


class Quote(_Record):
    """An exchange rate between `currency` and the book's base, in major units (dollars, not cents).

    Attributes:
        currency, day: What it is for.
        kind: "spot", "average" or "closing". One kind never stands in for another.
        rate: A Decimal.
        per, indirect: Normally, `per` units of `currency` are worth `rate` units of the base.
            If `indirect` is true, `per` units of the base are worth `rate` units of `currency`.

    Markets close, so a closing quote is good on its own day and on the four days after it, unless
    one with a later day has taken over. Quotes are never edited: a wrong one is corrected by
    entering another for the same day.
    """

    def __init__(self, currency, day, kind, rate, per, indirect):
        self.currency = currency
        self.day = day
        self.kind = kind
        self.rate = rate
        self.per = per
        self.indirect = indirect


class Line(_Record):
    """One line of an entry.

    Attributes:
        account: An account's code.
        base: The amount in the book's base currency.
        foreign: The amount in a foreign account's own currency. If it is None, `Book.post` works
            it out from `base`, at the spot quote entered last (and takes 0 if there is none). On
            an account in the base currency it is always stored as 0.
    """

    def __init__(self, account, base, foreign=None):
        self.account = account
        self.base = base
        self.foreign = foreign


class Entry(_Record):
    """A journal entry. Change it only through its `Book`.

    Attributes:
        id: An int.
        day: Its date.
        lines: A list of `Line`s, whose base amounts add up to 0.
        tag: Any str, or "".
        state: "posted", "draft" or "void". A voided entry stays in the book, with its tag.
        reverses: The id of the entry of which this is the reversal, or None.
    """

    def __init__(self, id, day, lines, tag, state, reverses):
        self.id = id
        self.day = day
        self.lines = lines
        self.tag = tag
        self.state = state
        self.reverses = reverses


class Totals(_Record):
    """An account's balance: `base` in the base currency, and `foreign` in its own."""

    def __init__(self, base, foreign):
        self.base = base
        self.foreign = foreign


class Book:
    """A ledger.

    Attributes:
        base: The currency in which it is kept.
        roles: A dict from a role's name to an account's code; see `role`.
        accounts: A dict from code to `Account`.
        entries: A list of every `Entry`, in any state.
        quotes: A list of every `Quote`, in the order in which they were entered.
        locked: A set of months, such as "2025-03"; see `lock`.
    """

    def __init__(self, base, roles=None):
        self.base = base
        self.roles = dict(roles or {})
        self.accounts = {}
        self.entries = []
        self.quotes = []
        self.locked = set()

    def open(self, code, kind, currency=None, parent=None, historical=None):
        """Add an `Account`, by default in the base currency."""
        self.accounts[code] = Account(code, kind, currency or self.base, parent, historical)

    def quote(self, currency, day, kind, rate, per=1, indirect=False):
        """Enter a `Quote`. `rate` is a str or a Decimal."""
        self.quotes.append(Quote(currency, day, kind, Decimal(rate), per, indirect))

    def lock(self, month):
        """Lock one month, whatever the state of the others.

        Posting, reversing into it or voiding an entry dated in it then raises PermissionError.
        """
        self.locked.add(month)

    def role(self, name, currency=None):
        """Return the code of the account for a role: "unrealised_gain" or "unrealised_loss".

        A book may give a currency its own account, as "unrealised_gain/USD", and whatever arises
        from that currency belongs there. Without `currency`, you get the general account.
        """
        return self.roles.get(f"{name}/{currency}") or self.roles[name]

    def totals(self, code, before, drafts=True):
        """Return the `Totals` of an account's own lines dated strictly before the day `before`.

        This is a forecast, which counts drafts too, unless `drafts` is false.
        """
        states = ("posted", "draft") if drafts else ("posted",)
        entries = [entry for entry in self.entries if entry.state in states and entry.day < before]
        lines = [line for entry in entries for line in entry.lines if line.account == code]
        return Totals(sum(line.base for line in lines), sum(line.foreign for line in lines))

    def post(self, day, lines, tag="", draft=False):
        """Add an entry and return its id. Raise ValueError unless it has lines and they balance."""
        self._require_open(day)
        lines = [Line(line.account, line.base, self._foreign(line)) for line in lines]
        if not all(type(line.base) is type(line.foreign) is int for line in lines):
            raise ValueError("amounts must be ints")
        if not lines or sum(line.base for line in lines):
            raise ValueError("an entry needs lines that balance")
        state = "draft" if draft else "posted"
        self.entries.append(Entry(len(self.entries) + 1, day, lines, tag, state, None))
        return len(self.entries)

    def reverse(self, entry_id, day):
        """Post the opposite of an entry on `day`, with no tag, and return the new entry's id."""
        lines = self._entry(entry_id).lines
        new_id = self.post(day, [Line(line.account, -line.base, -line.foreign) for line in lines])
        self._entry(new_id).reverses = entry_id
        return new_id

    def void(self, entry_id):
        """Void this entry alone: a reversal of it stays posted. Raise ValueError if it is void."""
        entry = self._entry(entry_id)
        if entry.state == "void":
            raise ValueError(f"entry {entry_id} is already void")
        self._require_open(entry.day)
        entry.state = "void"

    def _entry(self, entry_id):
        return {entry.id: entry for entry in self.entries}[entry_id]

    def _require_open(self, day):
        if f"{day:%Y-%m}" in self.locked:
            raise PermissionError(f"{day:%Y-%m} is locked")

    def _foreign(self, line):
        currency = self.accounts[line.account].currency
        if currency == self.base:
            return 0
        if line.foreign is not None:
            return line.foreign
        for quote in reversed(self.quotes):
            if (quote.currency, quote.kind) == (currency, "spot"):
                rate = quote.rate / quote.per if quote.indirect else quote.per / quote.rate
                return round((line.base * rate).scaleb(decimals(currency) - decimals(self.base)))
        return 0


def dumps(book):
    """Return a `Book` as text."""

    def plain(thing):
        if isinstance(thing, _Record):
            return list(vars(thing).values())
        return sorted(thing) if isinstance(thing, set) else str(thing)

    parts = [book.base, book.roles, [*book.accounts.values()], book.quotes, book.entries]
    return json.dumps([*parts, book.locked], default=plain)


def loads(text):
    """Return a new `Book` from text that `dumps` made."""
    base, roles, accounts, quotes, entries, locked = json.loads(text)
    book = Book(base, roles)
    for account in accounts:
        book.open(*account)
    for currency, day, *rest in quotes:
        book.quote(currency, date.fromisoformat(day), *rest)
    for number, day, lines, *rest in entries:
        lines = [Line(*line) for line in lines]
        book.entries.append(Entry(number, date.fromisoformat(day), lines, *rest))
    book.locked.update(locked)
    return book
