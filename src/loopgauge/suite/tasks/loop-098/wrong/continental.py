import csv
import io
import re


def _cents(cell):
    size = int(re.sub(r"\D", "", cell) or 0)
    return -size if re.search(r"[-(]|DR", cell.upper()) else size


def _records(text):
    """Each row below the header, as a dict by lower-case column name."""
    for delimiter in ",":
        rows = csv.reader(io.StringIO(text.lstrip("\ufeff"), newline=""), delimiter=delimiter)
        for row in rows:
            names = [cell.strip().lower() for cell in row]
            if "date" in names and ("amount" in names or "debit" in names):
                return [dict(zip(names, cells, strict=False)) for cells in rows]
    raise ValueError("no header row")


def closing_balance(text, opening):
    balance = opening
    for record in _records(text):
        if not re.search(r"\d", record.get("date", "")):
            continue
        if "amount" in record:
            balance += _cents(record["amount"])
        else:
            balance += _cents(record.get("credit", "")) - _cents(record.get("debit", ""))
    return balance
