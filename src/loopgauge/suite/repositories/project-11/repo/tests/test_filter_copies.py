"""Nothing that is done to a filtered Dataset may reach the original."""

import tablib


def test_changing_a_filtered_dataset_leaves_the_original_alone():
    original = tablib.Dataset(headers=["name", "cost"])
    original.append(["Crocus", 2], tags=["bulbs"])
    original.append(["Thyme", 1], tags=["herbs"])
    before = original.export("csv")

    bulbs = original.filter("bulbs")
    bulbs.append_col([4], header="price")
    del bulbs["cost"]
    bulbs[0] = ["Tulip", 6]
    bulbs.append(["Dahlia", 3])
    bulbs.add_formatter("name", str.upper)

    assert original.export("csv") == before
