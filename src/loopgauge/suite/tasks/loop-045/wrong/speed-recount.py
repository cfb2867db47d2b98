from collections import Counter, defaultdict


def peak_licences(spells):
    events = defaultdict(list)
    for product, user, start, end in spells:
        events[product] += [(start, 1, user), (end, -1, user)]
    return {product: _peak(changes) for product, changes in events.items()}


def _peak(changes):
    sessions, best = Counter(), (0, None)
    for at, step, user in sorted(changes):  # sign-outs sort before sign-ins of the same second
        sessions[user] += step
        in_use = sum(count > 0 for count in sessions.values())
        if in_use > best[0]:
            best = (in_use, at)
    return best
