def roll_up(centres, postings):
    parents = {centre: parent for centre, parent, _ in centres}
    budgets = {centre: budget for centre, _, budget in centres}
    children = {centre: [] for centre in parents}
    top_down = []
    for centre, parent in parents.items():
        if parent is not None:
            children[parent].append(centre)
        else:
            top_down.append(centre)
    for centre in top_down:  # grows as it is read
        top_down.extend(children[centre])

    spent = dict.fromkeys(parents, 0)
    for centre, cents in postings:
        spent[centre] += cents
    for centre in reversed(top_down):
        spent[centre] += sum(spent[child] for child in children[centre])

    headroom = {}
    for centre in top_down:
        own = None if budgets[centre] is None else budgets[centre] - spent[centre]
        limits = (own, headroom.get(parents[centre]))
        headroom[centre] = min((left for left in limits if left is not None), default=None)
    return {centre: (spent[centre], headroom[centre]) for centre in parents}
