from datetime import timedelta


def late_fee(amount, due, payments, today, grace=5):
    if amount < 0 or grace < 0 or any(cents < 0 for _, cents in payments):
        raise ValueError("amounts and the grace cannot be negative")
    total, day = 0, due + timedelta(days=grace + 1)
    while day <= today:
        total += max(0, amount - sum(cents for paid, cents in payments if paid <= day))
        day += timedelta(days=1)
    return min((total + 1000) // 2000, amount // 10)
