"""Brings a Dataset up to date from another one. See :meth:`Dataset.update`."""

from decimal import Decimal

from .exceptions import HeadersNeeded

LEADING_ZEROS = INTENT["leading_zeros"]
NUMBERS_AS_TEXT = INTENT["numbers_as_text"]
BLANK_CELLS = INTENT["blank_cells"]
COMPUTED_COLUMNS = INTENT["computed_columns"]
EXTRA_COLUMNS = INTENT["extra_columns"]
LISTED_TWICE = INTENT["listed_twice"]


def identity(value):
    """What two keys have in common if they match. A file may give a number as text or a float."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = str(value)
    return str(int(text)) if LEADING_ZEROS == "same" and text.isdecimal() else text


def entries_of(other, key):
    """The other Dataset's rows by key, as they are before its formatters."""
    entries = {}
    for row in other:
        entry = dict(zip(other.headers, row, strict=True))
        name = identity(entry[key])
        if name in entries and LISTED_TWICE == "refused":
            raise ValueError(f"More than one row has the {key} {entry[key]!r}.")
        if name not in entries or LISTED_TWICE == "last":
            entries[name] = entry
    return entries


def number_type(column):
    for kind in (Decimal, float, int):
        if any(type(cell) is kind for cell in column):
            return kind
    return None


class Update:
    """One call. Whatever can be refused is refused before anything changes."""

    def __init__(self, dataset, other, key):
        if not dataset.headers or not other.headers:
            raise HeadersNeeded
        if key not in dataset.headers or key not in other.headers:
            raise KeyError(key)
        self.dataset, self.other, self.key = dataset, other, key
        self.entries = entries_of(other, key)
        self.types = {header: number_type(dataset[header]) for header in dataset.headers}

    def run(self):
        dataset = self.dataset
        if EXTRA_COLUMNS == "added":
            for header in self.other.headers:
                if header not in dataset.headers:
                    dataset.append_col([None] * dataset.height, header=header)
        position = dataset.headers.index(self.key)
        report, known = {"added": [], "changed": [], "missing": []}, {}
        for row in dataset._data:
            name = identity(row[position])
            known[name] = row
            if name not in self.entries:
                report["missing"].append(row[position])
            elif self.change(row, self.entries[name]):
                report["changed"].append(row[position])
        for name, entry in self.entries.items():
            if name not in known:
                known[name] = self.new_row(entry)
                report["added"].append(known[name][position])
                dataset._data.append(known[name])
        return report

    def cell(self, header, value):
        kind = self.types.get(header)
        if NUMBERS_AS_TEXT == "as_given" or not kind or not isinstance(value, str):
            return value
        try:
            number = kind(value)
        except (ValueError, ArithmeticError):
            return value
        return value if header == self.key and identity(number) != identity(value) else number

    def computed(self, cells, position):
        """A dynamic column's function is given the row without its own cell or later such cells."""
        functions = self.dataset._dynamic_columns
        given = [cell for n, cell in enumerate(cells) if n < position or n not in functions]
        return functions[position](given)

    def change(self, row, entry):
        headers = self.dataset.headers
        old, new, given = row.list, row.list, set()
        for position, header in enumerate(headers):
            is_kept = BLANK_CELLS == "keep" and entry.get(header) in (None, "")
            if header in entry and header != self.key and not is_kept:
                new[position] = self.cell(header, entry[header])
                given.add(position)
        if new == old:
            return False
        for position in sorted(self.dataset._dynamic_columns.keys() - given):
            if COMPUTED_COLUMNS == "recomputed" or (
                COMPUTED_COLUMNS == "unless_by_hand"
                and old[position] == self.computed(old, position)
            ):
                new[position] = self.computed(new, position)
        row[:] = new
        return True

    def new_row(self, entry):
        from .core import Row

        headers = self.dataset.headers
        cells = [self.cell(header, entry.get(header)) for header in headers]
        for position in sorted(self.dataset._dynamic_columns):
            if entry.get(headers[position]) in (None, ""):
                cells[position] = self.computed(cells, position)
        return Row(cells)
