from agate import utils
from agate.data_types import Text

WHOLE_ROWS = INTENT["whole_rows"]
TRAILING_ZEROS = INTENT["trailing_zeros"]
NAME_CLASH = INTENT["name_clash"]


def _report_names(key):
    names = []
    for name in ("change", "column", "old", "new"):
        if name not in key:
            names.append(name)
        elif NAME_CLASH == "refused":
            raise ValueError(f'The key column "{name}" has the name of a column of the report.')
        else:
            names.append(name + ("_2" if NAME_CLASH == "underscore" else "2"))
    return names


def _cells(table, key):
    """For each key, its other values that are not null, each with its text."""
    found = {}
    for row in table.rows:
        cells = found[tuple(row[name] for name in key)] = {}
        for name, data_type, value in zip(table.column_names, table.column_types, row, strict=True):
            if name not in key and value is not None:
                cells[name] = (value, str(data_type.csvify(value)))
    return found


def _differ(old, new):
    return old != new if TRAILING_ZEROS == "changed" else old[0] != new[0]


def diff(self, other, key):
    """
    List the differences between this table and a later version of it.

    :param other:
        The later :class:`.Table`.
    :param key:
        The name of the column that identifies a row, or a sequence of names.
    :returns:
        A new :class:`.Table` of the key, and `change`, `column`, `old` and `new`.
    """
    from agate.table import Table

    key = list(key) if utils.issequence(key) else [key]
    names = key + _report_names(key)
    before, after = _cells(self, key), _cells(other, key)

    lines = []
    for identity in {**before, **after}:
        old_cells, new_cells = before.get(identity, {}), after.get(identity, {})
        if identity not in before:
            change = "added"
        elif identity not in after:
            change = "removed"
        else:
            change = "changed"

        if change != "changed" and (WHOLE_ROWS == "one_line" or not (old_cells or new_cells)):
            lines.append((*identity, change, None, None, None))
            continue
        for name in {**old_cells, **new_cells}:
            old, new = old_cells.get(name, (None, None)), new_cells.get(name, (None, None))
            if _differ(old, new):
                lines.append((*identity, change, name, old[1], new[1]))

    types = [self._columns[name].data_type for name in key] + [Text(cast_nulls=False)] * 4
    return Table(lines, names, types)
