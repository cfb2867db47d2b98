"""How the trial orchard's notebooks open their files."""

from pathlib import Path

import agate

FOLDER = Path(__file__).parent
POSITION = ["plot", "row", "column"]


def register():
    return agate.Table.from_csv(
        FOLDER / "register.csv",
        column_types={"rootstock": agate.Text(cast_nulls=False)},
        row_names=lambda tree: tuple(tree[name] for name in POSITION),
    )


def sheet(season):
    return agate.Table.from_csv(FOLDER / f"sheet-{season}.csv")
