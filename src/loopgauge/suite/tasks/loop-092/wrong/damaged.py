from itertools import pairwise

import wayfix

TOP_SPEED = 250 / 3.6  # metres per second


def _frames(packets):
    decoder = wayfix.Decoder()
    frames = [frame for packet in packets for frame in decoder.feed(packet)]
    unique = {frame.serial: frame for frame in frames}
    return sorted(unique.values(), key=lambda frame: frame.time)


def _place(frame, fixes):
    """The frame's place in degrees, or None if it tells of none."""
    if frame.kind == "position" and frame.serial in fixes:
        lat, lon = frame.lat, frame.lon
    elif frame.kind == "offset" and frame.base in fixes:
        lat, lon = fixes[frame.base].lat + frame.lat, fixes[frame.base].lon + frame.lon
    else:
        return None
    return lat / wayfix.UNITS_PER_DEGREE, lon / wayfix.UNITS_PER_DEGREE


def _length(track):
    kept = track[:1]
    for time, place in track[1:]:
        last_time, last_place = kept[-1]
        if wayfix.metres(last_place, place) <= TOP_SPEED * (time - last_time):
            kept.append((time, place))
    return sum((wayfix.metres(a, b) for (_, a), (_, b) in pairwise(kept)), 0.0)


def trip_distances(packets):
    frames = _frames(packets)
    fixes = {frame.serial: frame for frame in frames if frame.kind == "position" and frame.fix}
    lengths, track = [], None
    for frame in frames:
        if frame.kind != "ignition":
            if track is not None and (place := _place(frame, fixes)):
                track.append((frame.time, place))
        elif frame.on and track is None:
            track = []
        elif not frame.on and track is not None:
            lengths.append(_length(track))
            track = None
    return lengths
