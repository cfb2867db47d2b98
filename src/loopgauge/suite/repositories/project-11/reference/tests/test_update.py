import tablib


def plants(*rows):
    return tablib.Dataset(*rows, headers=["code", "name"])


def test_rows_are_changed_and_added():
    stock = plants((1, "Mint"), (2, "Sage"))
    report = stock.update(plants((2, "Red sage"), (3, "Dill")), key="code")
    assert report == {"added": [3], "changed": [2], "missing": [1]}
    assert stock[:] == [(1, "Mint"), (2, "Red sage"), (3, "Dill")]
