"""Sailings, with the times at which they are now expected."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from slipway.database import one
from slipway.errors import Refused
from slipway.units import parse_moment


@dataclass(frozen=True)
class Port:
    code: str
    name: str
    check_in: int  # minutes before a departure
    vehicle_check_in: int | None  # None where there is no ramp
    dues: int  # for each person who boards

    def check_in_for(self, party):
        return timedelta(minutes=self.vehicle_check_in if party.vehicle else self.check_in)


@dataclass(frozen=True)
class Call:
    seq: int
    port: Port
    arrives: datetime | None
    departs: datetime | None


@dataclass(frozen=True)
class Sailing:
    id: int
    vessel: str
    seats: int
    deck: int
    is_running: bool
    delay: int
    calls: tuple[Call, ...]


@dataclass(frozen=True)
class Crossing:
    """The part of a sailing from one of its calls to a later one."""

    sailing: Sailing
    board: Call
    leave: Call

    @property
    def departs(self):
        return self.board.departs

    @property
    def arrives(self):
        return self.leave.arrives

    def __str__(self):
        ports = f"{self.board.port.code} {self.leave.port.code}"
        return f"{self.sailing.id} {ports} {self.departs:%Y-%m-%d %H:%M} to {self.arrives:%H:%M}"


def port(db, code):
    row = one(db, "port", "ports", "code", code)
    return Port(row["code"], row["name"], row["check_in"], row["vehicle_check_in"], row["dues"])


def sailing(db, number):
    row = one(db, "sailing", "sailings", "id", number)
    vessel = one(db, "vessel", "vessels", "name", row["vessel"])

    def expected(text):
        return parse_moment(text) + timedelta(minutes=row["delay"]) if text else None

    rows = db.execute("SELECT * FROM calls WHERE sailing = ? ORDER BY seq", (number,)).fetchall()
    calls = [
        Call(
            each["seq"],
            port(db, each["port"]),
            expected(each["arrives"]),
            expected(each["departs"]),
        )
        for each in rows
    ]
    return Sailing(
        id=row["id"],
        vessel=vessel["name"],
        seats=vessel["seats"],
        deck=vessel["deck"],
        is_running=row["status"] == "running",
        delay=row["delay"],
        calls=tuple(calls),
    )


def sailings_on(db, day):
    """Those that are timetabled to set out on a day, whether or not they are running."""
    rows = db.execute(
        "SELECT sailing FROM calls WHERE seq = 0 AND date(departs) = ? ORDER BY departs, sailing",
        (str(day),),
    )
    return [sailing(db, row["sailing"]) for row in rows.fetchall()]


def crossing(sailing, start, end):
    board = None
    for call in sailing.calls:
        if board and call.port.code == end:
            return Crossing(sailing, board, call)
        if call.port.code == start:
            board = call
    raise Refused(f"sailing {sailing.id} does not go from {start} to {end}")
