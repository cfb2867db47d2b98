import re

SPELLINGS = {
    "any_case": r"(?i)INV-(\d{4})",
    "exact": r"INV-(\d{4})",
    "loose": r"(?i)INV[- ]?(\d{4})",
}


def match_transfers(transfers, invoices):
    unpaid = {invoice["number"]: invoice for invoice in invoices}
    quotes = {transfer["id"]: quoted(transfer["memo"], unpaid) for transfer in transfers}
    if INTENT["competing_transfers"] == "quotes_first":
        transfers = sorted(transfers, key=lambda transfer: quotes[transfer["id"]] is None)

    matches = {}
    for transfer in transfers:
        number = quotes[transfer["id"]]
        if number is None:
            number = by_amount(transfer, unpaid.values())
        elif number not in unpaid or not settles(transfer["amount"], unpaid[number]["amount"]):
            number = None
        unpaid.pop(number, None)
        matches[transfer["id"]] = number
    return matches


def quoted(memo, numbers):
    found = re.search(SPELLINGS[INTENT["memo_spelling"]], memo)
    number = f"INV-{found[1]}" if found else None
    return number if number in numbers else None


def settles(paid, owed):
    return {
        "unmatched": paid == owed,
        "matched": True,
        "covered": paid >= owed,
        "bank_charges": abs(paid - owed) <= 500,
    }[INTENT["other_amount"]]


def by_amount(transfer, invoices):
    fitting = [
        invoice
        for invoice in invoices
        if invoice["customer"] == transfer["customer"] and invoice["amount"] == transfer["amount"]
    ]
    if not fitting or (len(fitting) > 1 and INTENT["several_candidates"] == "unmatched"):
        return None
    field = "number" if INTENT["several_candidates"] == "lowest_number" else "due"
    return min(fitting, key=lambda invoice: invoice[field])["number"]
