from collections import Counter, defaultdict, deque


def flag_cards(transactions, window, limit):
    recent, spent, flagged = defaultdict(deque), Counter(), {}
    for card, at, cents in sorted(transactions):
        if cents < 0 and INTENT["refunds"] == "ignored":
            continue
        recent[card].append((at, cents))
        spent[card] += cents
        while recent[card][0][0] <= at - window:
            spent[card] -= recent[card].popleft()[1]
        if cents > 0 and spent[card] > limit:
            flagged.setdefault(card, (at, spent[card]))
    return flagged
