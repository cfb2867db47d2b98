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
    starts = [first for first, _ in spans]
    result = []
    for number in map(_number, addresses):
        i = bisect_right(starts, number) - 1
        while i >= 0 and spans[i][1] < number:
            i -= 1
        result.append(labels[spans[i]] if i >= 0 else None)
    return result
