"""Read the fixed-width policy extracts that the mainframe's nightly job writes.

`read(text)` cuts an extract into records by the layout that its header names. It checks nothing
but their length, and gives each field as it was written. `to_date` converts dates.

An extract is an unload of the master file, in no particular order. It has two kinds of record.

"policy": one version of a policy.
    NUMBER   numeric  The policy number.
    VERSION  numeric  An amendment adds a record with a higher version, and the old ones remain.
    STATE    text     "A": in force. "X": this version cancels the policy. "Q": a quoted amendment
                      that was never accepted, and so changes nothing.
    STARTS   date     The first day of cover.
    ENDS     date     The last day of cover.
    PREMIUM  numeric  The yearly premium in euros; see `Record.scale`.
    HOLDER   text     The first 16 characters of the holder's name.

"overflow": the next 16 characters of a name that is too long for its policy record.
    NUMBER, VERSION   Those of the policy record that it continues.
    PART     numeric  1 for the first overflow, 2 for the next.
    HOLDER   text     Names are cut at the column, be it in a word or next to a space.
"""

from datetime import date, timedelta

__all__ = ["Extract", "Record", "read", "to_date"]

_KEY = [("NUMBER", 6), ("VERSION", 2)]
_OVERFLOW = [*_KEY, ("PART", 1), ("HOLDER", 16)]
_POLICY = {
    "A": [*_KEY, ("STATE", 1), ("STARTS", 5), ("ENDS", 5), ("PREMIUM", 7), ("HOLDER", 16)],
    "B": [*_KEY, ("PREMIUM", 5), ("ENDS", 5), ("STARTS", 5), ("STATE", 1), ("HOLDER", 16)],
    "C": [*_KEY, ("STARTS", 5), ("STATE", 1), ("PREMIUM", 9), ("ENDS", 5), ("HOLDER", 16)],
}
_PREMIUM_SCALE = {"A": 2, "B": 0, "C": 4}


class Record:
    """One line of an extract. `kind` is "policy" or "overflow"."""

    def __init__(self, kind, fields, scales):
        self.kind = kind
        self._fields = fields
        self._scales = scales

    def raw(self, name):
        """Return the field's characters, padding included."""
        return self._fields[name]

    def number(self, name):
        """Return a numeric field's digits as an int, with no regard to its `scale`.

        The last character may be an overpunched sign, which is decoded. Raise ValueError if the
        field holds anything else than digits.
        """
        digits, sign = self._fields[name], 1
        if (punch := "{ABCDEFGHI}JKLMNOPQR".find(digits[-1])) >= 0:
            digits, sign = f"{digits[:-1]}{punch % 10}", -1 if punch > 9 else 1
        if not digits.isdigit():
            raise ValueError(f"{name} is not numeric: {self._fields[name]!r}")
        return sign * int(digits)

    def scale(self, name):
        """Return how many of a numeric field's digits are decimals. No point is ever written.

        This depends on the layout, and three are in use: PREMIUM can have 0, 2 or 4 decimals.
        Whatever its scale, a premium is a whole number of cents.
        """
        return self._scales.get(name, 0)

    def __repr__(self):
        return f"Record({self.kind!r}, {self._fields!r})"


class Extract:
    """What `read` returns.

    Attributes:
        records: A list of every `Record`, in the file's order, without the header and trailer.
        window: The first of the hundred years that this extract's dates lie in. Each line of
            business has its own.
    """

    def __init__(self, records, window):
        self.records = records
        self.window = window


def read(text, pad=False):
    """Return the `Extract` for a file's text. Raise ValueError if it is no extract.

    A line that is shorter than its layout raises ValueError too, or with `pad` is filled up with
    spaces.
    """
    header, *lines = text.split("\n")
    if len(header) != 6 or not header.startswith("00") or header[2] not in _POLICY:
        raise ValueError("not a policy extract")
    layouts = {"1": ("policy", _POLICY[header[2]]), "2": ("overflow", _OVERFLOW)}
    records = []
    for number, line in enumerate(lines, 2):
        if line[:1] not in layouts:
            continue
        kind, layout = layouts[line[0]]
        fields, start = {}, 1
        for name, width in layout:
            fields[name] = line[start : start + width].ljust(width)
            start += width
        if len(line) < start and not pad:
            raise ValueError(f"line {number} has {len(line)} of {start} columns")
        records.append(Record(kind, fields, {"PREMIUM": _PREMIUM_SCALE[header[2]]}))
    return Extract(records, 1900 + int(header[3:5]))


def to_date(raw, window=1950):
    """Convert a date field, two digits of the year and three of the day, to a `datetime.date`.

    The century is the one that puts the year among the hundred that start with `window`, which
    should be that of the `Extract`. Raise ValueError if the field is no day of that year.

    >>> to_date("55032"), to_date("55032", 1980)
    (datetime.date(1955, 2, 1), datetime.date(2055, 2, 1))
    """
    if len(raw) != 5 or not raw.isdigit():
        raise ValueError(f"not a date: {raw!r}")
    year = window + (int(raw[:2]) - window) % 100
    day = date(year, 1, 1) + timedelta(days=int(raw[2:]) - 1)
    if day.year != year:
        raise ValueError(f"not a date: {raw!r}")
    return day
