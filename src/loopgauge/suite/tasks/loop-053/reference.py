CENT_DAYS_PER_CENT = 2000  # 0.05% a day


def late_fee(amount, due, payments, today, grace=5):
    if amount < 0 or grace < 0 or any(cents < 0 for _, cents in payments):
        raise ValueError("amounts and the grace cannot be negative")

    def unpaid(days_late):
        paid = sum(cents for day, cents in payments if (day - due).days < days_late)
        return max(0, amount - paid)

    late = (today - due).days
    cent_days = sum(map(unpaid, range(grace + 1, late + 1)))
    if cent_days and INTENT["grace_days"] == "charged_in_full":
        cent_days += sum(map(unpaid, range(1, grace + 1)))
    elif cent_days and INTENT["grace_days"] == "charged_on_the_rest":
        cent_days += grace * unpaid(grace + 1)
    fee = (cent_days + CENT_DAYS_PER_CENT // 2) // CENT_DAYS_PER_CENT
    return min(fee, amount // 10)
