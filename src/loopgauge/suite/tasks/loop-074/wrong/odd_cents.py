from datetime import timedelta


def payment_plan(price, count, first_due):
    if not 2 <= count <= 12 or price < 5000:
        raise ValueError("no plan is offered for this order")
    amounts = [round(price / count)] * count
    return [(first_due + timedelta(days=14 * i), cents) for i, cents in enumerate(amounts)]
