"""The stock list, as every script in the office loads it."""

import json
from decimal import Decimal, InvalidOperation
from pathlib import Path

import tablib


def shelf_price(row):
    """Twice what it costs us."""
    try:
        return Decimal(row[3]) * 2
    except (InvalidOperation, TypeError):
        return None


def pounds(amount):
    return f"£{amount}" if amount else ""


def load():
    stock = tablib.Dataset(headers=["code", "name", "pack", "cost", "on_hand"], title="Stock")
    stock.append_col(shelf_price, header="price")
    sections = json.loads(Path(__file__).with_name("stock.json").read_text("utf-8"))
    for heading, entries in sections.items():
        stock.append_separator(heading)
        for entry in entries:
            code, name, pack, cost, on_hand, *price = entry["row"]
            row = [code, name, pack, Decimal(cost), on_hand, *map(Decimal, price)]
            stock.append(row, tags=entry["tags"])
    stock.add_formatter("cost", pounds)
    stock.add_formatter("price", pounds)
    return stock
