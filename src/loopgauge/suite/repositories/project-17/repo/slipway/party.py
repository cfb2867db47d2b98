"""Those who travel together."""

from dataclasses import dataclass

from slipway.errors import Refused
from slipway.units import decimal


@dataclass(frozen=True)
class Party:
    adults: int = 1
    children: int = 0
    vehicle: int = 0  # its length, or 0 on foot

    def __post_init__(self):
        if self.adults < 1 or self.children < 0:
            raise Refused("a party needs an adult")

    @property
    def people(self):
        return self.adults + self.children

    def __str__(self):
        vehicle = f" with {decimal(self.vehicle)} m" if self.vehicle else ""
        return f"{self.adults}+{self.children}{vehicle}"
