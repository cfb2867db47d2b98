import contextlib
import io
import re
import tempfile
from pathlib import Path

# Where the odd pennies go is free, and so is what a change prints or how the ledger words it. So
# only shares and balances come out, and they are compared to within a few pence.

HEADINGS = {
    "flats": "flat,area",
    "tenancies": "account,flat,moved_in,moved_out,settled",
    "meters": "serial,place,utility,digits,fitted,removed",
    "bills": "ref,utility,first,last,amount,standing,basis,posted",
    "readings/current": "day,serial,value,kind",
    "readings/2023-2024": "Date,Meter,Reading,Est",
    "readings/2022": "Flat,31/12/2021,30/06/2022",
    "ledger/current": "day,account,kind,bill,amount,note",
    "ledger/2023-2024": "Date,Account,Details,Debit,Credit",
    "ledger/2022": "Date,Flat,Details,Charged,Paid",
    "bank/july": "Id,Date,Reference,Paid in,Paid out",
}
ASH, BIRCH, CEDAR = "ASH,1,2020-01-01,,", "BIRCH,2,2020-01-01,,", "CEDAR,3,2020-01-01,,"
METERS = [f"W{n},{n},water,5,2020-01-01," for n in (1, 2, 3)]
SPRING = "W-2025-2,water,2025-04-01,2025-06-30,910.00,0.00,meter,"
WINTER = "W-2025-1,water,2025-01-01,2025-03-31,600.00,0.00,meter,"
MOVERS = [ASH, "BIRCH,2,2020-01-01,2025-04-30,", "GORSE,2,2025-05-01,,", CEDAR]


def read(day, kind="actual", **values):
    return [f"{day},{serial},{value},{kind}" for serial, value in values.items()]


START, END = read("2025-03-31", W1=100, W2=200, W3=300), read("2025-06-30", W1=110, W2=230, W3=360)


def one(folder, command):
    from coopbills.cli import main

    printed, words = io.StringIO(), command.replace("DATA", folder).split()
    with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(io.StringIO()):
        try:
            status = main(["--data", folder, "--today", "2025-09-01", *words])
        except SystemExit as stop:
            status = stop.code
    if status:
        return "refused"
    if words[0] in ("split", "balances", "arrears"):
        found = re.findall(r"^([A-Z]+) +(-?\d+)\.(\d\d)\b", printed.getvalue(), re.M)
        return {account: int(whole + part) for account, whole, part in found}
    return printed.getvalue().splitlines() if words[0] == "usage" else "done"


def in_the_books(commands, files):
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            path = Path(folder, f"{name}.csv")
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, "utf-8")
        return [one(folder, command) for command in commands.split("; ")]


class Near(dict):
    """Pence by account. Each may be a little out, but not their sum."""

    def __eq__(self, other):
        if not isinstance(other, dict) or sum(self.values()) != sum(other.values()):
            return False
        return all(abs(self.get(name, 0) - other.get(name, 0)) <= 5 for name in {*self, *other})


def near(results):
    return [Near(each) if isinstance(each, dict) else each for each in results]


def books(readings=(*START, *END), ledger=(), more=(), **tables):
    """Three flats, which used 10, 30 and 60 cubic metres in the spring."""
    rows = {
        "flats": ["1,40", "2,60", "3,100"],
        "tenancies": [ASH, BIRCH, CEDAR],
        "meters": METERS,
        "bills": [SPRING],
        "readings/current": readings,
        "ledger/current": ledger,
    }
    rows |= tables | dict(more)
    return {name: "\n".join([HEADINGS[name], *lines, ""]) for name, lines in rows.items()}


def agree(t, commands, key=near, **tables):
    t.agree(in_the_books, commands, books(**tables), key=key)


def entered(kind, **amounts):
    return [f"2025-07-14,{name},{kind},W-2025-2,{n}.00," for name, n in amounts.items()]


def check_by_meter(t):
    bills = [SPRING.replace("910.00", "563.87")]
    readings = [*START, *read("2025-06-30", W1=111.337, W2=229.041, W3=358.5)]
    commands = "split W-2025-2; post W-2025-2; post W-2025-2; balances"
    agree(t, commands, bills=bills, readings=readings)


def check_meter_history(t):
    meters = [
        "W0,1,water,4,2015-01-01,2020-01-01",
        "W1,1,water,3,2020-01-01,",
        "W2,2,water,5,2020-01-01,2025-05-10",
        "W3,3,water,5,2020-01-01,",
        "W4,2,water,5,2025-05-10,",
        "W5,3,water,5,2025-04-12,",
        "W6,1,water,5,2025-08-01,",
        "E1,3,electricity,5,2020-01-01,",
    ]
    readings = [
        *read("2020-01-01", W0=640, W1=0),
        *read("2025-03-31", W1=994, W2=200, W3=300, E1=500),
        *read("2025-04-12", W5=2),
        *read("2025-05-10", W2=212, W4=1),
        *read("2025-06-30", W1=9, W3=340, W4=19, W5=17, E1=900),
        *read("2025-08-01", W6=0),
    ]
    agree(t, "split W-2025-2", meters=meters, readings=readings)


def check_movers_by_days(t):
    readings = [*START, *read("2025-04-30", W2=225), *END]
    agree(t, "split W-2025-2", tenancies=MOVERS, readings=readings)


def check_empty_flat(t):
    # Water is used evenly and read at every move, so that days and use come to the same.
    tenancies = [
        "ASH,1,2020-01-01,2025-05-31,",
        "BIRCH,2,2020-01-01,2025-04-30,",
        "ASH,2,2025-06-01,,",
        CEDAR,
    ]
    readings = [
        *START,
        *read("2025-04-30", W2=215),
        *read("2025-05-31", W1=112.2, W2=230.5),
        *read("2025-06-30", W1=118.2, W2=245.5, W3=360),
    ]
    agree(t, "split W-2025-2", tenancies=tenancies, readings=readings)


def check_charged_on_account(t):
    ledger = [
        "2025-07-11,BIRCH,charge,W-2025-2,200.00,on account",
        "2025-07-11,BIRCH,payment,,-200.00,",
    ]
    agree(t, "post W-2025-2; balances", ledger=ledger)


def check_high_estimate(t):
    """To refuse until the estimate has been put right will do too."""
    agree(t, "split W-2025-2")
    readings = [*START, *read("2025-06-10", "estimate", W2=232), *END]
    (shares,) = t.run(in_the_books, "split W-2025-2", books(readings=readings))
    assert shares == "refused" or Near(ASH=9100, BIRCH=27300, CEDAR=54600) == shares, (
        f"The flats used 10, 30 and 60 cubic metres, and the pence are {shares}"
    )


def check_between_readings(t):
    readings = [
        *read("2025-03-10", W2=190),
        *read("2025-03-31", W1=100, W3=300),
        *read("2025-04-03", W2=202),
        *read("2025-06-10", W1=112),
        *read("2025-06-26", W3=352),
        *read("2025-06-30", W2=230),
        *read("2025-07-09", W1=126.5, W3=365),
    ]
    agree(t, "split W-2025-2", readings=readings)


def check_standing_charge(t):
    agree(t, "split W-2025-2", bills=[SPRING.replace(",0.00", ",273.00")])


def check_laundry(t):
    readings = [*START, *END, *read("2025-03-31", W9=70), *read("2025-06-30", W9=100)]
    meters = [*METERS, "W9,laundry,water,5,2020-01-01,"]
    agree(t, "split W-2025-2", meters=meters, readings=readings)


def check_estimates(t):
    readings = [
        *read("2024-12-31", W1=80, W2=170, W3=250),
        *read("2025-02-10", "estimate", W2=185),
        *START,
        *read("2025-06-30", W1=110, W2=230),
        *read("2025-06-30", "estimate", W3=360),
    ]
    agree(t, "split W-2025-1; split W-2025-2", bills=[WINTER, SPRING], readings=readings)


def check_rebill(t):
    agree(t, "rebill W-2025-2; post W-2025-2; read W3 2025-06-30 330; rebill W-2025-2; balances")


def check_rebill_again(t):
    commands = [
        "post W-2025-2; pay ASH 91 --bill W-2025-2; read W3 2025-06-30 330",
        "rebill W-2025-2; rebill W-2025-2; balances",
        "read W1 2025-06-30 140; rebill W-2025-2; balances",
    ]
    agree(t, "; ".join(commands))


def check_late_move(t):
    bills = ["INS-2025,insurance,2025-04-01,2025-06-30,910.00,0.00,area,"]
    moves = "move-out BIRCH 2025-03-31; move-in GORSE 2 2025-05-01"
    agree(t, f"post INS-2025; {moves}; rebill INS-2025; balances", bills=bills)


def last_year(t, *corrections):
    bills = [
        "W-2023,water,2022-12-01,2023-11-30,500.00,0.00,area,2023-12-11",
        "W-2024,water,2023-12-01,2024-11-30,1000.00,0.00,meter,2024-12-09",
    ]
    litres = {"30/11/2023": (10_000, 20_000, 30_000), "30/11/2024": (50_000, 80_000, 130_000)}
    old_readings = [
        f'{day},W{n},"{value:,}",' for day in litres for n, value in enumerate(litres[day], 1)
    ]
    old_ledger = [
        "11/12/2023,ASH,Water W-2023,100.00,",
        "11/12/2023,BIRCH,Water W-2023,150.00,",
        "11/12/2023,CEDAR,Water W-2023,250.00,",
        "02/05/2024,ASH,Spare key,8.00,",
        "09/12/2024,ASH,Water W-2024,240.00,",
        "09/12/2024,BIRCH,Water W-2024,310.00,",
        "09/12/2024,CEDAR,Water W-2024,450.00,",
        *corrections,
        "16/12/2024,ASH,Paid W-2024,,240.00",
    ]
    more = {"readings/2023-2024": old_readings, "ledger/2023-2024": old_ledger}
    agree(t, "rebill W-2024; balances", bills=bills, more=more)


def check_old_ledger(t):
    last_year(t)


def check_old_corrections(t):
    last_year(
        t,
        "13/12/2024,BIRCH,Water W-2024 overcharged,,30.00",
        "13/12/2024,CEDAR,Water W-2024 undercharged,30.00,",
    )


def check_settled_accounts(t):
    gone = "2020-01-01,2025-07-05,2025-08-01"
    ledger = entered("charge", ASH=200, BIRCH=400, CEDAR=310)
    agree(
        t,
        "rebill W-2025-2; balances",
        bills=[f"{SPRING}2025-07-14"],
        tenancies=[ASH, f"BIRCH,2,{gone}", f"CEDAR,3,{gone}"],
        ledger=ledger + entered("payment", BIRCH=-400, CEDAR=-310),
    )


def check_waivers(t):
    def of_members(results):
        done, owed = results
        return done, {name: round(n / 100) for name, n in owed.items() if name != "COOP"}

    ledger = entered("charge", ASH=200, BIRCH=400, CEDAR=310)
    ledger += entered("waiver", ASH=-30, BIRCH=-200, CEDAR=-50)
    bills = [f"{SPRING}2025-07-14"]
    agree(t, "rebill W-2025-2; balances", key=of_members, bills=bills, ledger=ledger)


def check_own_use(t):
    tenancies = [*MOVERS[:3], "CEDAR,3,2020-01-01,2025-04-20,", "HAZEL,3,2025-06-01,,"]
    meters = [METERS[0], "W2,2,water,3,2020-01-01,", METERS[2]]
    readings = [
        *read("2025-03-31", W1=100, W2=990, W3=300),
        *read("2025-04-20", W3=335),
        *read("2025-04-30", W2=15),
        *read("2025-05-31", W3=338),
        *read("2025-06-30", W1=110, W2=20, W3=360),
    ]
    agree(t, "split W-2025-2", tenancies=tenancies, meters=meters, readings=readings)


def check_fixed_part_by_days(t):
    """It passes however the standing charge is shared between flats, which has its own check."""
    readings = [*START, *read("2025-04-30", W2=225), *END]
    bills = [SPRING.replace(",0.00", ",273.00")]
    files = books(tenancies=MOVERS, readings=readings, bills=bills)
    (shares,) = t.run(in_the_books, "split W-2025-2", files)
    assert shares != "refused", "`split W-2025-2` was refused"
    # Flat 2 has a third of the flats, and three tenths of both the area and the use.
    water, standing, days = 63700 * 25 / 100, 27300, 30 / 91
    fixed = standing * days / 3, standing * days * 3 / 10, standing * 25 / 100
    is_right = any(abs(shares.get("BIRCH", 0) - water - each) <= 5 for each in fixed)
    assert is_right, (
        f"BIRCH used 25 of 100 cubic metres in 30 of 91 days, and the pence are {shares}"
    )


def check_unread_handover(t):
    agree(t, "split W-2025-2", tenancies=MOVERS)


def check_earlier_bills(t):
    tenancies = [ASH, "BIRCH,2,2020-01-01,2025-02-14,", "GORSE,2,2025-02-15,,", CEDAR]
    readings = [*read("2024-12-31", W1=80, W2=170, W3=250), *read("2025-02-14", W2=196), *START]
    bills = [f"{WINTER}2025-04-14"]
    ledger = [
        f"2025-04-14,{name},charge,W-2025-1,150.00," for name in ("ASH", "BIRCH", "GORSE", "CEDAR")
    ]
    agree(t, "split W-2025-1", tenancies=tenancies, bills=bills, readings=readings, ledger=ledger)


def upstairs(t, commands, more):
    flats = {"ASH": 1, "BIRCH": 2, "DAMSON": 10, "IVY": 20}
    agree(
        t,
        commands,
        flats=[f"{flat},50" for flat in flats.values()],
        tenancies=[f"{name},{flat},2020-01-01,," for name, flat in flats.items()],
        meters=[f"W{flat},{flat},water,5,2020-01-01," for flat in flats.values()],
        readings=[],
        more=more,
    )


def check_arrears(t):
    lines = [
        "12/12/2022,Flat 01,Water W-2022,£192.00,£192.00",
        "12/12/2022,Flat 02,Water W-2022,£248.00,£200.00",
        "12/12/2022,Flat 10,Water W-2022,£340.00,£300.00",
    ]
    later = ["16/01/2023,DAMSON,Transfer,,40.00"]
    upstairs(t, "arrears; balances", {"ledger/2022": lines, "ledger/2023-2024": later})


def check_old_usage(t):
    lines = ["Flat 01,371,397", "Flat 02,602,646", "Flat 10,845,909", "Flat 20,15,45"]
    upstairs(t, "usage 1; usage 10; usage 20", {"readings/2022": lines})


def check_bank_references(t):
    lines = [
        "1,02/07/2025,FLAT 10 WATER,55.00,",
        "2,03/07/2025,Flat 20,20.00,",
        "3,03/07/2025,FLAT 02,9.00,",
    ]
    upstairs(t, "import-bank DATA/bank/july.csv; balances", {"bank/july": lines})
