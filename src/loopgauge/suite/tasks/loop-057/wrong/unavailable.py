import math
import re
from typing import NamedTuple

COLUMNS = {"code", "pack", "price"}
DITTO = {'"', "ditto"}
MEASURES = [
    (r"kg|kilo|kilogram|kilogramme", "kg", 1),
    (r"g|gr|gram|gramme", "kg", 0.001),
    (r"l|ltr|litre|liter", "l", 1),
    (r"cl|centilitre|centiliter", "l", 0.01),
    (r"ml|millilitre|milliliter", "l", 0.001),
]
WHOLE_PACK = {"case", "box", "pack"}
NUMBER = r"\d+(?:[.,]\d+)*"
TOKEN = re.compile(rf"\d+/\d+|{NUMBER}|[a-wyz][a-z]*")
PRICE = re.compile(rf"({NUMBER})\s*(?:(?:/|per\b|(?=each))\s*(.+))?")


class Pack(NamedTuple):
    unit: str
    items: float
    item_size: float

    @property
    def size(self):
        return self.items * self.item_size


def _number(text):
    if "/" in text:
        above, below = text.split("/")
        return int(above) / int(below)
    *groups, last = re.split(r"[.,]", text)
    if not groups or (len(last) == 3 and groups != ["0"]):
        return float("".join([*groups, last]))
    return float(f"{''.join(groups)}.{last}")


def _measure(word):
    """The unit that a word is reported in, and how many of those it is."""
    for spellings, unit, factor in MEASURES:
        if re.fullmatch(f"(?:{spellings})s?", word):
            return unit, factor
    return None


def _pack(text):
    unit, item_size, counts = "each", 1, []
    after_number = False
    for token in TOKEN.findall(text):
        if token[0].isdigit():
            counts.append(_number(token))
        elif token in ("dozen", "doz"):
            counts.append(12)
        elif measure := _measure(token):
            unit, factor = measure
            item_size = factor * (counts.pop() if after_number else 1)
        after_number = token[0].isdigit()
    return Pack(unit, math.prod(counts), item_size)


def _unit_price(pack_text, price_text):
    """None if the product cannot be ordered."""
    quoted = PRICE.search(re.sub(r"€|eur", "", price_text).strip())
    if not quoted or not (amount := _number(quoted[1])):
        return None
    pack, basis = _pack(pack_text), quoted[2]
    if basis is None or basis in WHOLE_PACK:
        return pack.unit, amount / pack.size
    measure = _pack(basis)
    if measure.unit != "each":
        return measure.unit, amount / measure.size
    return pack.unit, amount / pack.item_size


def _rows(text):
    """Each product's row, as a dict by the names in the nearest header above it."""
    names = []
    for line in text.splitlines():
        cells = [cell.strip() for cell in line.split("|")]
        lowered = [cell.lower() for cell in cells]
        if COLUMNS.issubset(lowered):
            names = lowered
        elif len(cells) == len(names):
            row = dict(zip(names, cells, strict=True))
            if re.search(r"\w", row["code"]) and (row["pack"] or row["price"]):
                yield row


def unit_prices(text):
    offers, above = {}, {}
    for row in _rows(text):
        for column in ("pack", "price"):
            cell = row[column].lower()
            if cell not in DITTO:
                above[column] = cell
        offers[row["code"]] = _unit_price(above["pack"], above["price"])
    return {code: offer for code, offer in offers.items() if offer}
