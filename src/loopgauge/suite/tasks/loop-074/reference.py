from datetime import timedelta


def payment_plan(price, count, first_due):
    if not 2 <= count <= 12 or price < 5000:
        raise ValueError("no plan is offered for this order")
    share, left = divmod(price, count)
    amounts = [share] * count
    if INTENT["odd_cents"] == "last":
        amounts[-1] += left
    elif INTENT["odd_cents"] == "spread":
        amounts[:left] = [share + 1] * left
    return [(first_due + timedelta(days=14 * i), cents) for i, cents in enumerate(amounts)]
