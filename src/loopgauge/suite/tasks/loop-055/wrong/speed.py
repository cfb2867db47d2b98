from collections import defaultdict


def flag_cards(transactions, window, limit):
    by_card = defaultdict(list)
    for card, at, cents in transactions:
        if cents > 0 or INTENT["refunds"] == "netted":
            by_card[card].append((at, cents))
    flagged = {}
    for card, rows in by_card.items():
        for at in sorted({at for at, cents in rows if cents > 0}):
            spent = sum(cents for when, cents in rows if at - window < when <= at)
            if spent > limit:
                flagged[card] = (at, spent)
                break
    return flagged
