"""Read the export files of TillRoll cash registers.

`load(text)` splits an export into records, and `to_cents` converts their amounts.
"""

import re
from decimal import Decimal

__all__ = ["Export", "Record", "load", "to_cents"]

_KINDS = {"S": "sale", "T": "subtotal", "X": "void"}


class Record:
    """One line of an export.

    Attributes:
        number: An int, unique within the export.
        kind: "sale", "subtotal" or "void".
        department: The text that the cashier typed. It is "" in a void.
        amount: The text that the register printed; see `to_cents`. It is "0" in a void.
        target: In a void, the `number` of the earlier sale that it cancels. Otherwise None.

    The roll is never rewritten: a cancelled sale stays in the export, as a "sale" with its full
    amount, although no money was taken for it. More than one void can have the same target.
    """

    def __init__(self, number, kind, department, amount, target=None):
        self.number = number
        self.kind = kind
        self.department = department
        self.amount = amount
        self.target = target

    def __repr__(self):
        return f"Record({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"


class Export:
    """What `load` returns.

    Attributes:
        records: A list with every `Record`, in the order in which they were printed.
        decimal_mark: "." or ",", according to how this register is set up.
    """

    def __init__(self, records, decimal_mark):
        self.records = records
        self.decimal_mark = decimal_mark


def load(text):
    """Return the `Export` for a file's text. Raise ValueError if it is no TillRoll export."""
    header, *lines = text.splitlines() or [""]
    if not (setup := re.fullmatch(r"TILLROLL (\d\d)", header)):
        raise ValueError("not a TillRoll export")
    records = []
    for line in filter(str.strip, lines):
        code, department, value = line.split("|")
        number, kind = int(code[1:]), _KINDS[code[0]]
        if kind == "void":
            records.append(Record(number, kind, "", "0", int(value)))
        else:
            records.append(Record(number, kind, department, value))
    return Export(records, "," if int(setup[1]) % 2 else ".")


def to_cents(amount, decimal_mark="."):
    """Convert a printed amount to an int number of cents.

    A refund is a sale with a trailing minus sign, and gives a negative number.

    The decimal mark is not detected. Any other punctuation is taken to group thousands and is
    ignored without an error, so pass the `decimal_mark` of the `Export`:

    >>> to_cents("1,204.50")
    120450
    >>> to_cents("4,50")
    45000
    >>> to_cents("4,50-", ",")
    -450
    """
    digits = "".join(char for char in amount if char.isdigit() or char == decimal_mark)
    cents = int(Decimal(digits.replace(decimal_mark, ".")) * 100)
    return -cents if amount.rstrip().endswith("-") else cents
