"""CSV files, with errors that say where they are."""

import csv
import os

from .model import Refused


def read(path, convert):
    """`convert` makes a list of records of each row that is not blank."""
    if not path.is_file():
        raise Refused(f"there is no file {path}")
    records = []
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file, restval="")
        for row in rows:
            cells = {name.strip(): text.strip() for name, text in row.items() if name}
            try:
                records += convert(cells) if any(cells.values()) else []
            except KeyError as error:
                raise Refused(f"{path} has no column {error}") from None
            except ValueError as error:
                raise Refused(f"{path}, line {rows.line_num}: {error}") from None
    return records


def read_all(folder, convert):
    return [record for path in sorted(folder.glob("*.csv")) for record in read(path, convert)]


def append(path, heading, rows):
    path.parent.mkdir(exist_ok=True)
    before = path.read_bytes() if path.exists() else b""
    with path.open("a", encoding="utf-8", newline="") as file:
        if before and not before.endswith(b"\n"):
            file.write("\n")
        csv.writer(file, lineterminator="\n").writerows(rows if before else [heading, *rows])


def replace(path, heading, rows):
    draft = path.with_suffix(".new")
    with draft.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([heading, *rows])
    os.replace(draft, path)
