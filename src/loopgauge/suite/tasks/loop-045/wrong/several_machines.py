from collections import defaultdict


def peak_licences(spells):
    events = defaultdict(list)
    for product, user, start, end in spells:
        events[product] += [(start, 1, user), (end, -1, user)]
    return {product: _peak(changes) for product, changes in events.items()}


def _peak(changes):
    users, best = set(), (0, None)
    for at, step, user in sorted(changes):  # sign-outs sort before sign-ins of the same second
        if step > 0:
            users.add(user)
        else:
            users.discard(user)
        in_use = len(users)
        if in_use > best[0]:
            best = (in_use, at)
    return best
