from agate import utils
from agate.exceptions import DataTypeError
from agate.rows import Row

IN_PLACE = INTENT["in_place"] == "changed"
BLANKS = INTENT["blanks"]
EXTRA_COLUMNS = INTENT["extra_columns"]
TYPES = INTENT["types"]
REPEATED = INTENT["repeated"]
ROW_NAMES = INTENT["row_names"]


def key_function(key):
    if callable(key):
        return key
    if utils.issequence(key):
        return lambda row: tuple(row[name] for name in key)
    return lambda row: row[key]


def _columns(table, sheet):
    """The result's types, by column name."""
    columns = dict(zip(table.column_names, table.column_types, strict=True))
    for column in sheet.columns:
        if column.name not in columns and EXTRA_COLUMNS == "refused":
            raise ValueError(f'The table has no column "{column.name}".')
        if EXTRA_COLUMNS == "added":
            columns.setdefault(column.name, column.data_type)
    return columns


def _lines(sheet, columns):
    """The sheet's rows, with values of the result's types."""
    values = []
    for column in sheet.columns:
        wanted = columns.get(column.name, column.data_type)
        if isinstance(column.data_type, type(wanted)):
            values.append(column.values())
        elif TYPES == "refused" and column.values_without_nulls():
            raise DataTypeError(f'Column "{column.name}" has different types in the two tables.')
        else:
            values.append([wanted.cast(value) for value in column])
    return [Row(line, sheet.column_names) for line in zip(*values, strict=True)]


def _changes(lines, key_of):
    """The values to be written, by key."""
    changes = {}
    for line in lines:
        identity = key_of(line)
        if identity in changes and REPEATED == "refused":
            raise ValueError(f"The key {identity} is on more than one row.")
        if identity in changes and REPEATED == "first":
            continue
        cells = changes.setdefault(identity, {})
        for name, value in line.items():
            if value is not None or BLANKS == "clear":
                cells[name] = value
    return changes


def upsert(self, sheet, key):
    """
    Correct rows from another table, and add those of its rows that are new.

    :param sheet:
        A :class:`.Table` with the key, and any of this table's other columns.
    :param key:
        A column name, a sequence of names, or a function of a row.
    :returns:
        The corrected :class:`.Table`.
    """
    from agate.table import Table

    key_of = key_function(key)
    columns = _columns(self, sheet)
    names = tuple(columns)
    changes = _changes(_lines(sheet, columns), key_of)

    entries = []  # of a row's name, and its values by column
    known = set()
    for index, row in enumerate(self._rows):
        identity = key_of(row)
        known.add(identity)
        name = self._row_names[index] if self._row_names else None
        entries.append((name, {**row.dict(), **changes.get(identity, {})}))
    entries += [(identity, cells) for identity, cells in changes.items() if identity not in known]

    rows = [Row([cells.get(name) for name in names], names) for _, cells in entries]
    is_named = self._row_names and ROW_NAMES == "kept"
    row_names = [name for name, _ in entries] if is_named else None
    result = Table(rows, names, tuple(columns.values()), row_names, _is_fork=True)

    if not IN_PLACE:
        return result
    vars(self).update(vars(result))
    return self
