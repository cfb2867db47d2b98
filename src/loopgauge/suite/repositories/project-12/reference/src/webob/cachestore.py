"""Where :mod:`webob.cache` keeps its copies."""

from typing import NamedTuple


class Copy(NamedTuple):
    address: str
    variant: dict  # the request headers on which it depends
    status: str
    headers: list
    body: bytes
    made: float
    expires: float

    @property
    def name(self):
        return repr(sorted(self.variant.items()))

    def suits(self, req):
        return all(req.headers.get(name) == value for name, value in self.variant.items())


class MemoryStore:
    def __init__(self):
        self._copies = {}

    def copies(self, address=None):
        addresses = list(self._copies) if address is None else [address]
        return [copy for each in addresses for copy in list(self._copies.get(each, {}).values())]

    def put(self, copy):
        self._copies.setdefault(copy.address, {})[copy.name] = copy

    def remove(self, copy):
        self._copies.get(copy.address, {}).pop(copy.name, None)
