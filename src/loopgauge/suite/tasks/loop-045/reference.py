from collections import Counter, defaultdict


def peak_licences(spells):
    events = defaultdict(list)
    for product, user, start, end in spells:
        events[product] += [(start, 1, user), (end, -1, user)]
    return {product: _peak(changes) for product, changes in events.items()}


def _peak(changes):
    sessions, in_use, best = Counter(), 0, (0, None)
    for at, step, user in sorted(changes):  # sign-outs sort before sign-ins of the same second
        in_use -= sessions[user] > 0
        sessions[user] += step
        in_use += sessions[user] > 0
        if in_use > best[0]:
            best = (in_use, at)
    return best
