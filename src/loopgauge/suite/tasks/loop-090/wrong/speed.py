from decimal import ROUND_HALF_UP


def to_euros(payments, rates):
    results = []
    for currency, at, amount in payments:
        latest = found = None
        for code, since, rate in rates:
            if code == currency and since <= at and (latest is None or since >= latest):
                latest, found = since, rate
        if currency == "EUR":
            results.append(amount)
        elif found is None:
            results.append(None)
        else:
            results.append(int((amount * found).to_integral_value(ROUND_HALF_UP)))
    return results
