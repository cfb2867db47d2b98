"""Turn a week's recipes into one shopping list."""

import math
import re
from collections import defaultdict
from fractions import Fraction

UNITS = {
    "g": ("g", 1),
    "kg": ("g", 1000),
    "ml": ("ml", 1),
    "l": ("ml", 1000),
    "tsp": ("ml", 5),
    "tbsp": ("ml", 15),
    "cups": ("ml", 240),
    "cup": ("ml", 240),
}
AMOUNT = r"(?:\d+ )?\d+/\d+|\d+(?:\.\d+)?"
INGREDIENT = re.compile(rf"({AMOUNT})\s*({'|'.join(UNITS)})?\s*(.+)")


def parse(line):
    match = INGREDIENT.fullmatch(line.strip().lower())
    if not match:
        raise ValueError(f"cannot read {line!r}")
    amount, unit, name = match.groups()
    base, factor = UNITS.get(unit, ("", 1))
    return name, base, sum(map(Fraction, amount.split())) * factor


def scaled(recipe, people):
    for line in recipe["ingredients"]:
        name, base, amount = parse(line)
        yield name, base, amount * people / recipe["serves"]


def shopping_list(meals):
    totals = defaultdict(Fraction)
    for recipe, people in meals:
        for name, base, amount in scaled(recipe, people):
            totals[name, base] += amount
    return [(name, math.ceil(total), base) for (name, base), total in sorted(totals.items())]
