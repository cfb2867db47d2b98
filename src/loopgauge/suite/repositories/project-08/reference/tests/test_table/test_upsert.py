from agate import Number, Table, Text


def table(*rows):
    return Table(rows, ["tag", "girth"], [Text(), Number()])


def test_rows_are_corrected_and_added():
    result = table(("A", 3), ("B", 4)).upsert(table(("B", 5), ("C", 6)), "tag")
    assert [tuple(row) for row in result.rows] == [("A", 3), ("B", 5), ("C", 6)]
