from collections import Counter, defaultdict


def roll_up(centres, postings):
    budgets = {centre: budget for centre, _, budget in centres}
    children, spent, result = defaultdict(list), Counter(), {}
    for centre, parent, _ in centres:
        children[parent if parent in budgets else None].append(centre)
    for centre, cents in postings:
        spent[centre] += cents

    def total(centre):
        for child in children[centre]:
            spent[centre] += total(child)
        return spent[centre]

    def descend(centre, headroom):
        if budgets[centre] is not None:
            own = budgets[centre] - spent[centre]
            headroom = own if headroom is None else min(own, headroom)
        result[centre] = (spent[centre], headroom)
        for child in children[centre]:
            descend(child, headroom)

    for top in children[None]:
        total(top)
        descend(top, None)
    return result
