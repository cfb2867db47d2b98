import json
import subprocess
from pathlib import Path

# Each check lays out a small bakery in the files' present form, and goes through the command line.
# Unless a check is about vans, they call every day, so its totals are the same in every round.

EVERY_DAY = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
WEEK = "buy 2025-03-10 2025-03-15"  # Monday to Saturday


def bakehouse(files, *commands):
    """What each command prints as data, and whether the files are still as they were."""
    folder = Path("trial-data")
    folder.mkdir(exist_ok=True)
    written = {folder / f"{name}.json": json.dumps(value) for name, value in files.items()}
    for path, text in written.items():
        path.write_text(text)
    printed = []
    for command in commands:
        words = ["node", "bakehouse.js", *command.split(), "--data", str(folder), "--json"]
        done = subprocess.run(words, capture_output=True, text=True)
        printed.append("refused" if done.returncode else json.loads(done.stdout))
    return printed, all(path.read_text() == text for path, text in written.items())


def entries(files, command, *keys):
    """Entries of no packs are harmless, and their order is free."""
    (rows,), _ = bakehouse(files, command)
    if rows == "refused":
        return rows
    return sorted(([row[key] for key in keys] for row in rows if row["packs"]), key=str)


def in_all(files, command):
    rows = entries(files, command, "supplier", "ingredient", "packs", "cost")
    if rows == "refused":
        return rows
    totals = {}
    for supplier, ingredient, packs, cost in rows:
        before = totals.get(f"{supplier} {ingredient}", (0, 0))
        totals[f"{supplier} {ingredient}"] = (before[0] + packs, before[1] + cost)
    return totals


def by_van(files, command):
    return entries(files, command, "delivery", "ingredient", "packs", "cost")


def refusals(files, *commands):
    printed, untouched = bakehouse(files, *commands)
    return [each == "refused" for each in printed], untouched


def printed(files, *commands):
    return bakehouse(files, *commands)[0]


def bakery(lines, days, *, lots=(), mixes=(), mill=None, dairy=None, **changed):
    """One product, in batches of ten. `changed` replaces a file, or adds to an ingredient."""
    stocked = [
        ("flour", "g", "mill", "10 kg", 1200, {}),
        ("rye", "g", "mill", "5 kg", 900, {}),
        ("sugar", "g", "mill", "4 x 500 g", 300, {}),
        ("milk", "ml", "dairy", "2 l", 190, {"keeps": 30}),
        ("eggs", "each", "dairy", "1 dozen", 350, {"keeps": 30, "gramsEach": 50}),
    ]
    ingredients = [{"id": "water", "name": "water", "unit": "ml"}] + [
        {"id": name, "name": name, "unit": unit, "supplier": supplier, "pack": pack, "price": price}
        | more
        | changed.pop(name, {})
        for name, unit, supplier, pack, price, more in stocked
    ]
    loaf = {"id": "loaf", "name": "Loaf", "makes": "10 each", "price": 300, "lines": lines}
    return {
        "calendar": {"shutWeekdays": ["sun"], "shutDays": changed.pop("shut", {})},
        "suppliers": [
            {"id": "mill", "name": "Mill", "vans": EVERY_DAY} | (mill or {}),
            {"id": "dairy", "name": "Dairy", "vans": EVERY_DAY} | (dairy or {}),
        ],
        "ingredients": ingredients,
        "recipes": [*mixes, loaf],
        "customers": [
            {"id": "shop", "name": "Shop", "standing": [{"product": "loaf", "days": days}]},
            {"id": "hall", "name": "Hall"},
        ],
        "orders": [],
        "stock": {"bakedThrough": changed.pop("baked", "2025-03-08"), "lots": list(lots)},
        "purchases": [],
    } | changed


def daily(quantity):
    return dict.fromkeys(EVERY_DAY[:6], quantity)


def lot(ingredient, left, use_by=None, **more):
    fields = {"ingredient": ingredient, "received": "2025-03-03", "useBy": use_by, "left": left}
    return fields | more


def mix(name, makes, lines, **more):
    return {"id": name, "name": name, "makes": makes, "lines": lines} | more


def order(number, day, quantity, **more):
    fields = {"number": number, "customer": "hall", "day": day, "product": "loaf"}
    return fields | {"quantity": quantity} | more


def check_packs_to_buy(t):
    lines = {"flour": "4 kg", "sugar": "500 g", "milk": "1 l", "eggs": "3 each"}
    lots = [lot("flour", 7000), lot("sugar", 1000), lot("eggs", 30, "2025-04-02")]
    t.agree(in_all, bakery(lines, daily(10), lots=lots), WEEK)


def check_one_entry_each(t):
    vans = {"vans": ["mon", "wed", "fri"]}
    files = bakery({"flour": "8 kg", "milk": "3 l"}, daily(10), mill=vans, dairy=vans)
    t.agree(entries, files, WEEK, "ingredient", "packs")


def check_follows_the_sheets(t):
    sponge = mix("sponge", "2 kg", {"rye": "1 kg", "water": "1 l"}, ahead=True)
    orders = [
        order(1, "2025-03-12", 14),
        order(2, "2025-03-13", 90, status="cancelled"),
        order(3, "2025-03-17", 70, status="firm"),
    ]
    lines, days = {"sponge": "6 kg", "flour": "6 kg", "water": "3 l"}, {"mon": 21, "wed": 4}
    t.agree(in_all, bakery(lines, days, mixes=[sponge], orders=orders), WEEK)


def check_unusable_stock(t):
    lots = [
        {"ingredient": "flour", "left": 11000},
        lot("flour", 20000, held="Recall"),
        lot("milk", 5000, "2025-03-07"),
    ]
    t.agree(in_all, bakery({"flour": "5 kg", "milk": "1 l"}, daily(10), lots=lots), WEEK)


def check_only_reports(t):
    files = bakery({"flour": "5 kg"}, daily(10), lots=[lot("flour", 12000)])
    t.agree(refusals, files, WEEK, "buy 2025-03-15 2025-03-10")


def check_own_tests(t):
    t.same_command("node tests/bakehouse.test.js", key=lambda output: output.status)


def check_use_by(t):
    lots = [lot("milk", 10000, "2025-03-11"), lot("eggs", 24, "2025-03-15")]
    t.agree(in_all, bakery({"milk": "2 l", "eggs": "6 each"}, daily(10), lots=lots), WEEK)


def check_days_before(t):
    lots = [lot("flour", 35000), lot("rye", 3000)]
    files = bakery({"flour": "10 kg", "rye": "4 kg"}, daily(10), lots=lots, baked="2025-03-06")
    t.agree(in_all, files, WEEK)


def check_low_level(t):
    lots = [lot("flour", 25000), lot("rye", 1000)]
    levels = {"flour": {"low": "18 kg"}, "rye": {"low": "4 kg"}}
    t.agree(in_all, bakery({"flour": "5 kg"}, daily(10), lots=lots, **levels), WEEK)


def check_on_order(t):
    purchases = [
        {"number": 1, "ingredient": "rye", "packs": 3, "due": "2025-03-04", "arrived": 1},
        {"number": 2, "ingredient": "flour", "packs": 4, "due": "2025-03-04", "arrived": 4},
        {"number": 3, "ingredient": "flour", "packs": 2, "due": "2025-03-10", "arrived": 0},
        {"number": 4, "ingredient": "flour", "packs": 3, "due": "2025-04-07", "arrived": 0},
    ]
    files = bakery({"flour": "10 kg", "rye": "4 kg"}, daily(10), purchases=purchases)
    t.agree(in_all, files, WEEK)


def check_pencilled(t):
    orders = [order(1, "2025-03-14", 40, status="pencilled")]
    t.agree(in_all, bakery({"flour": "5 kg", "milk": "2 l"}, daily(10), orders=orders), WEEK)


def check_latest_van(t):
    vans = {"mill": {"vans": ["tue", "fri"]}, "dairy": {"vans": ["mon", "wed", "sat"]}}
    lines = {"flour": "7 kg", "rye": "1 kg", "milk": "1.5 l"}
    files = bakery(lines, daily(10), lots=[lot("flour", 9000), lot("rye", 4500)], **vans)
    t.agree(by_van, files, WEEK)


def check_leftovers_go_off(t):
    # Monday's pack is good for Thursday, and not for Saturday.
    dairy, days = {"vans": ["mon", "wed", "fri"]}, {"tue": 10, "thu": 10, "sat": 10}
    t.agree(by_van, bakery({"milk": "400 ml"}, days, dairy=dairy, milk={"keeps": 3}), WEEK)


def check_no_van(t):
    mill, lots = {"vans": ["wed", "fri"]}, [lot("flour", 10000)]
    t.agree(by_van, bakery({"flour": "10 kg"}, daily(10), lots=lots, mill=mill), WEEK)


def check_shut_day(t):
    mill, shut = {"vans": ["mon", "thu"]}, {"2025-03-13": "Oven"}
    t.agree(by_van, bakery({"flour": "10 kg"}, daily(10), mill=mill, shut=shut), WEEK)


def check_minimum(t):
    # Wednesday's flour is under the minimum. Friday's is over it only with the rye.
    mill = {"vans": ["mon", "wed", "fri"], "minimum": 4000}
    days = {"mon": 40, "wed": 10, "fri": 30}
    t.agree(by_van, bakery({"flour": "10 kg", "rye": "5 kg"}, days, mill=mill), WEEK)


def with_custard_twice():
    mixes = [
        mix("custard", "1 kg", {"milk": "700 ml", "sugar": "200 g", "eggs": "2 each"}),
        mix("filling", "1 kg", {"custard": "300 g", "rye": "700 g"}),
    ]
    return bakery({"flour": "900 g", "filling": "1 kg", "custard": "2 kg"}, {}, mixes=mixes)


def check_label_order(t):
    t.agree(printed, with_custard_twice(), "label loaf")


def check_margins(t):
    t.agree(printed, with_custard_twice(), "margins")


def check_uses(t):
    t.agree(printed, with_custard_twice(), "uses sugar")
