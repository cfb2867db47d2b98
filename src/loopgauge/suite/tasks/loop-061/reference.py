def counted(sales):
    if INTENT["repeated_orders"] == "all_count":
        return sales
    rows = reversed(sales) if INTENT["repeated_orders"] == "first_counts" else sales
    return {sale["order_id"]: sale for sale in rows}.values()


def leaderboard(sales):
    totals = {}
    for sale in counted(sales):
        rep = sale["rep"]
        if sale["amount"] < 0 and INTENT["refunds"] == "ignored":
            continue
        if rep is None:
            if INTENT["no_rep"] == "left_out":
                continue
            rep = "Unassigned"
        totals[rep] = totals.get(rep, 0) + sale["amount"]

    board, rank, previous = [], 0, None
    for rep, total in sorted(totals.items(), key=lambda pair: (-pair[1], pair[0])):
        if total != previous or INTENT["equal_totals"] == "by_name":
            rank = rank + 1 if INTENT["equal_totals"] == "shared_dense" else len(board) + 1
        board.append((rank, rep, total))
        previous = total
    return board
