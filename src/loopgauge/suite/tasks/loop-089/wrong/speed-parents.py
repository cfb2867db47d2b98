from bisect import bisect_right


def _number(address):
    return int.from_bytes(bytes(map(int, address.split("."))), "big")


def label_addresses(ranges, addresses):
    labels = {}
    for first, last, label in ranges:
        span = (_number(first), _number(last))
        if span not in labels or INTENT["repeated_ranges"] == "last":
            labels[span] = label

    spans = sorted(labels, key=lambda span: (span[0], -span[1]))
    starts, parents = [first for first, _ in spans], []

    def climb(i, number):
        while i >= 0 and spans[i][1] < number:
            i = parents[i]
        return i

    for i, first in enumerate(starts):
        parents.append(climb(i - 1, first))
    found = [climb(bisect_right(starts, n) - 1, n) for n in map(_number, addresses)]
    return [labels[spans[i]] if i >= 0 else None for i in found]
