import struct

HOME = (31_200_000, 2_940_000)


def frame(marker, layout, time, *values):
    body = bytes([marker]) + struct.pack(f">HI{layout}", time * 7919 % 65521, time, *values)
    return body + bytes([sum(body) % 256])


def ignition(time, on):
    return frame(0xA1, "?", time, on)


def position(time, north, east, fix=True):
    """North and east of the depot, in units of about 0.19 m and 0.11 m."""
    return frame(0xB2, "ii?", time, HOME[0] + north, HOME[1] + east, fix)


def offset(time, north, east, base_time):
    return frame(0xC3, "hhH", time, north, east, base_time * 7919 % 65521)


def damaged(data, index):
    """One bit is flipped, and the checksum is left as it was."""
    changed = bytearray(data)
    changed[index] ^= 1
    return bytes(changed)


def normalize(lengths):
    return [float(length) for length in lengths]


def trip(random, start=1000, count=8):
    """A report every 30 seconds, at town speeds."""
    frames, north, east = [ignition(start, True)], 0, 0
    for step in range(1, count + 1):
        north, east = north + random.randint(300, 1800), east + random.randint(-2500, 2500)
        frames.append(position(start + 30 * step, north, east))
    return [*frames, ignition(start + 30 * count + 20, False)]


def between_ignitions(*frames):
    return [ignition(1000, True), *frames, ignition(5000, False)]


def check_trips(t):
    t.same([])
    t.same(trip(t.random, count=0) + trip(t.random, 3000, count=1))
    t.same(trip(t.random)[1:] + trip(t.random, 4000) + trip(t.random, 8000)[:-1])
    for _ in range(3):
        parked = [position(2500, 400, 400), position(2900, 450, 380)]
        t.same([*trip(t.random), *parked, *trip(t.random, 5000)])


def check_late_frames(t):
    first, second = trip(t.random), trip(t.random, 5000)
    t.same(second + first)
    t.same(first + second + first)
    t.same([*first[1:], first[0]])
    for _ in range(3):
        frames = first + second + t.random.sample(first + second, 6)
        t.random.shuffle(frames)
        t.same(frames)


def check_repeated_ignition(t):
    frames = trip(t.random)
    frames[6:6] = [ignition(1155, True), ignition(1165, True)]
    frames[3:3] = [ignition(1075, True)]
    t.same(frames)
    t.same([ignition(10, False), *frames, ignition(2000, False), *trip(t.random, 5000)])


def check_no_fix(t):
    for step in (0, 3, 8):
        for north, east in [(-HOME[0], -HOME[1]), (900 * step, 700)]:
            frames = trip(t.random)
            frames.insert(step + 1, position(1015 + 30 * step, north, east, fix=False))
            t.same(frames)


def check_jumps(t):
    for steps in ([4], [4, 5], [3, 7], [10]):
        frames = trip(t.random, count=10)
        far = t.random.choice([-1, 1]) * t.random.randint(250_000, 2_000_000)
        for step in steps:
            frames[step] = position(1000 + 30 * step, far, 100 * step)
        t.same(frames)
    # Forty minutes on the motorway with no reports is no jump.
    before = [position(1010, 0, 0), position(1040, 3000, 0)]
    t.same(between_ignitions(*before, position(3440, 330_000, 0), position(3470, 334_000, 0)))


def check_damaged(t):
    for index in (9, 13):
        frames = trip(t.random)
        frames[4] = damaged(frames[4], index)
        t.same(frames)
        t.same([*frames, damaged(frames[4], index)])
    frames = trip(t.random)
    frames.insert(4, damaged(ignition(1100, True), 7))
    t.same(frames)


def check_offsets(t):
    base, later = position(1010, 0, 0), position(1100, 3000, 2000)
    steps = [offset(1040, 1200, -300, 1010), offset(1070, 2100, 900, 1010)]
    t.same(between_ignitions(base, *steps, later, offset(1130, -800, 1500, 1100)))
    t.same(between_ignitions(base, later, offset(1130, 4500, 1000, 1010)))
    t.same(between_ignitions(*steps, later, base))
    t.same([position(900, 0, 0), *between_ignitions(offset(1040, 500, 500, 900), later)])
    last = position(1160, 5000, 2000)
    for lost in ([], [position(1100, 3000, 2000, fix=False)], [damaged(later, 9)]):
        t.same(between_ignitions(base, *lost, offset(1130, 900, -1500, 1100), last))


def check_split_frames(t):
    stream = b"".join(trip(t.random) + trip(t.random, 5000))
    t.same([stream])
    for size in (7, 40, t.random.randint(20, 90)):
        t.same([stream[start : start + size] for start in range(0, len(stream), size)])
