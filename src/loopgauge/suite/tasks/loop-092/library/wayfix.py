"""Decode the binary frames that Wayfix vehicle trackers send.

Give a tracker's bytes to a `Decoder`, which returns `Frame` objects just as they were sent.
`metres` measures the distance between two points.
"""

import math
import struct

__all__ = ["UNITS_PER_DEGREE", "Decoder", "Frame", "metres"]

UNITS_PER_DEGREE = 600_000

_KINDS = {0xA1: "ignition", 0xB2: "position", 0xC3: "offset"}
_BODIES = {"ignition": ">HI?", "position": ">HIii?", "offset": ">HIhhH"}
_FIELDS = {
    "ignition": ("serial", "time", "on"),
    "position": ("serial", "time", "lat", "lon", "fix"),
    "offset": ("serial", "time", "lat", "lon", "base"),
}


class Frame:
    """One report from a tracker. Attributes that its kind does not have are None.

    Attributes:
        kind: "ignition", "position" or "offset".
        serial: An int that identifies the frame within a day. It says nothing about order.
        time: When the tracker made the frame, in seconds since midnight.
        intact: False if the checksum is wrong. Such a frame is returned all the same, for
            diagnostics, and any of its values may be wrong.
        on: In an "ignition" frame, whether the ignition is on.
        lat, lon: Ints, of which `UNITS_PER_DEGREE` make a degree. In a "position" frame they
            are coordinates. In an "offset" frame they are differences; see `base`.
        fix: In a "position" frame, whether the receiver could see enough satellites. If not,
            the coordinates are no measurement.
        base: In an "offset" frame, the `serial` of a "position" frame.

    To save airtime, trackers with newer firmware send many of their positions as offsets. An
    offset is measured from its base, which need not be the latest position, and never from
    another offset. If the base was lost, is not intact or had no fix, the offset means nothing.
    """

    def __init__(self, kind, intact, **values):
        self.kind = kind
        self.intact = intact
        for name in ("serial", "time", "on", "lat", "lon", "fix", "base"):
            setattr(self, name, values.get(name))

    def __repr__(self):
        shown = (f"{name}={value!r}" for name, value in vars(self).items() if value is not None)
        return f"Frame({', '.join(shown)})"


class Decoder:
    """Turns one tracker's stream of bytes into frames.

    The modem ends a packet when its buffer is full, even in the middle of a frame. A decoder
    keeps such a beginning until the rest is fed to it, so use one for the whole stream. Bytes
    that start no frame are skipped without an error.
    """

    def __init__(self):
        self._pending = b""

    def feed(self, data):
        """Take the next bytes of the stream, and return a list of the frames that they complete."""
        data, frames, start = self._pending + bytes(data), [], 0
        while start < len(data):
            if not (kind := _KINDS.get(data[start])):
                start += 1
                continue
            end = start + 1 + struct.calcsize(_BODIES[kind])
            if end >= len(data):
                break
            values = struct.unpack(_BODIES[kind], data[start + 1 : end])
            intact = sum(data[start:end]) % 256 == data[end]
            frames.append(Frame(kind, intact, **dict(zip(_FIELDS[kind], values, strict=True))))
            start = end + 1
        self._pending = data[start:]
        return frames


def metres(a, b):
    """Return the great-circle distance between two (latitude, longitude) pairs in degrees."""
    lat_a, lon_a, lat_b, lon_b = map(math.radians, (*a, *b))
    across = math.cos(lat_a) * math.cos(lat_b) * math.sin((lon_b - lon_a) / 2) ** 2
    return 2 * 6_371_000 * math.asin(math.sqrt(math.sin((lat_b - lat_a) / 2) ** 2 + across))
