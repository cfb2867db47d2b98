"""Append-only tables, as the warehouse system hands them out.

A table cannot be listed or iterated: rows are fetched by the value of a column. `Table.find` is
the simple way, and reads the whole table on every call. For many look-ups, build an `Index` with
`Table.index`. An index works on the raw storage, so it is not a drop-in replacement for `find`.
"""

__all__ = ["Index", "Row", "Table"]


class Row:
    """One row. Read a column with `row["name"]`.

    Attributes:
        number: Its position in the table, from 0.
        withdrawn: True if it was entered in error and taken back with `Table.withdraw`. It then
            stands for nothing, but stays in storage.
    """

    __slots__ = ("_cells", "number", "withdrawn")

    def __init__(self, number, cells):
        self.number, self.withdrawn, self._cells = number, False, cells

    def __getitem__(self, column):
        return self._cells[column]

    def __repr__(self):
        return f"Row({self.number}, {self._cells})"


class Index:
    """A snapshot of one column, made by `Table.index`. Later rows never appear in it."""

    def __init__(self, rows, column, width):
        self._column, self._width, self._buckets = column, width, {}
        for row in rows:
            self._buckets.setdefault(str(row[column])[:width], []).append(row)

    def lookup(self, value):
        """Return a list of the indexed rows whose column equals `value`, oldest first.

        Unlike `Table.find`, it includes withdrawn rows: test `row.withdrawn`.

        Every call reads each row in the value's bucket, matching or not. See `width` in
        `Table.index`.
        """
        bucket = self._buckets.get(str(value)[: self._width], ())
        return [row for row in bucket if row[self._column] == value]


class Table:
    """`Table(columns, rows=())` takes the column names, and the first rows as tuples.

    Storage has two parts. The first rows are *sealed*. Those from `add` wait in the *journal*
    until someone calls `seal`, so a table that is in use normally has some of each.
    """

    def __init__(self, columns, rows=()):
        self._columns, self._rows = tuple(columns), []
        for values in rows:
            self.add(*values)
        self.seal()

    def add(self, *values):
        """Write a row to the journal, one value for each column, and return its number."""
        self._rows.append(Row(len(self._rows), dict(zip(self._columns, values, strict=True))))
        return len(self._rows) - 1

    def withdraw(self, number):
        """Take back the row with this number, whether it is sealed or in the journal."""
        self._rows[number].withdrawn = True

    def seal(self):
        """Seal the rows in the journal. It is cheap, changes no data, and any reader may do it."""
        self._sealed = len(self._rows)

    def find(self, column, value):
        """Return a list of the rows whose `column` equals `value`, oldest first.

        It covers the journal too, and leaves out withdrawn rows. Every call reads the whole
        table, whether or not an index has been built.
        """
        return [row for row in self._rows if row[column] == value and not row.withdrawn]

    def index(self, column, width=8):
        """Read the table once, and return a new `Index` of `column`. The table does not keep it.

        Only sealed rows are indexed. Call `seal` first to include those in the journal.

        Rows go into buckets by the first `width` characters (an int) of the value's text. Results
        are exact at any width, but values that begin alike share a bucket, and a look-up among
        them is no quicker than `find`. A width greater than the longest value costs nothing.
        """
        if not isinstance(width, int) or width < 1:
            raise ValueError("width must be a positive int")
        return Index(self._rows[: self._sealed], column, width)
