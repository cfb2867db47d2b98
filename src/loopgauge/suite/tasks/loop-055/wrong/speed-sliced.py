from bisect import bisect_right
from collections import defaultdict


def flag_cards(transactions, window, limit):
    by_card = defaultdict(list)
    for card, at, cents in transactions:
        if cents > 0 or INTENT["refunds"] == "netted":
            by_card[card].append((at, cents))
    flagged = {}
    for card, rows in by_card.items():
        rows.sort()
        times, amounts = zip(*rows, strict=True)
        for at, cents in rows:
            spent = sum(amounts[bisect_right(times, at - window) : bisect_right(times, at)])
            if cents > 0 and spent > limit:
                flagged[card] = (at, spent)
                break
    return flagged
