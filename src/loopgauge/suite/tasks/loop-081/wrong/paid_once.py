def match_transfers(transfers, invoices):
    matches = {}
    for transfer in transfers:
        quoted = [i for i in invoices if i["number"] in transfer["memo"].upper()]
        own = [i for i in invoices if i["customer"] == transfer["customer"]]
        fitting = [i for i in quoted or own if i["amount"] == transfer["amount"]]
        best = min(fitting, key=lambda invoice: invoice["due"], default=None)
        matches[transfer["id"]] = best and best["number"]
    return matches
