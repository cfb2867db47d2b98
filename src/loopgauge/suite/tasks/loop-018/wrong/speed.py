def roll_up(centres, postings):
    parents = {centre: parent for centre, parent, _ in centres}
    budgets = {centre: budget for centre, _, budget in centres}

    def path(centre):
        while centre in parents:
            yield centre
            centre = parents[centre]

    spent = dict.fromkeys(parents, 0)
    for centre, cents in postings:
        for above in path(centre):
            spent[above] += cents
    result = {}
    for centre in parents:
        left = [budgets[c] - spent[c] for c in path(centre) if budgets[c] is not None]
        result[centre] = (spent[centre], min(left, default=None))
    return result
