def _number(address):
    return int.from_bytes(bytes(map(int, address.split("."))), "big")


def label_addresses(ranges, addresses):
    labels = {}
    for first, last, label in ranges:
        span = (_number(first), _number(last))
        if span not in labels or INTENT["repeated_ranges"] == "last":
            labels[span] = label

    spans = sorted(labels, key=lambda span: span[1] - span[0])
    return [
        next((labels[first, last] for first, last in spans if first <= number <= last), None)
        for number in map(_number, addresses)
    ]
