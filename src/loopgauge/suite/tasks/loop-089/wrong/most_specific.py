from bisect import bisect_right


def _number(address):
    return int.from_bytes(bytes(map(int, address.split("."))), "big")


def label_addresses(ranges, addresses):
    labels = {}
    for first, last, label in ranges:
        span = (_number(first), _number(last))
        if span not in labels or INTENT["repeated_ranges"] == "last":
            labels[span] = label

    # Flatten the nesting: `owners[i]` holds from `starts[i]` until the next start.
    starts, owners, enclosing = [0], [None], []

    def close_before(position):
        while enclosing and enclosing[-1][1] < position:
            starts.append(enclosing.pop()[1] + 1)
            owners.append(labels[enclosing[-1]] if enclosing else None)

    for span in sorted(labels):
        close_before(span[0])
        enclosing.append(span)
        starts.append(span[0])
        owners.append(labels[span])
    close_before(1 << 32)
    return [owners[bisect_right(starts, _number(address)) - 1] for address in addresses]
