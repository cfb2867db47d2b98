from collections import Counter, defaultdict, deque


def flag_cards(transactions, window, limit):
    totals, purchases = defaultdict(Counter), set()
    for card, at, cents in transactions:
        if cents > 0:
            purchases.add((card, at))
        if cents > 0 or INTENT["refunds"] == "netted":
            totals[card][at] += cents

    flagged = {}
    for card, by_second in totals.items():
        recent, spent = deque(), 0
        for at in sorted(by_second):
            recent.append(at)
            spent += by_second[at]
            while recent[0] <= at - window:
                spent -= by_second[recent.popleft()]
            if spent > limit and (card, at) in purchases:
                flagged[card] = (at, spent)
                break
    return flagged
