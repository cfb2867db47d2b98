import math
from fractions import Fraction


def order_total(items, coupons):
    if INTENT["repeated_code"] == "once":
        by_code = {}
        for coupon in coupons:
            by_code.setdefault(coupon["code"], coupon)
        coupons = list(by_code.values())
    if INTENT["stacking"] == "percent_first":
        coupons = sorted(coupons, key=lambda coupon: "percent_off" not in coupon)

    total = subtotal = sum(item["price"] * item["quantity"] for item in items)
    for coupon in coupons:
        if "percent_off" in coupon:
            base = subtotal if INTENT["stacking"] == "off_subtotal" else max(total, 0)
            total -= base * Fraction(coupon["percent_off"]) / 100
        else:
            total -= coupon["cents_off"]

    if total < 0 and INTENT["excess_discount"] == "error":
        raise ValueError("the coupons are worth more than the order")
    if total < 0 and INTENT["excess_discount"] == "free":
        return 0
    if INTENT["part_cents"] == "up":
        return math.ceil(total)
    if INTENT["part_cents"] == "down":
        return math.floor(total)
    return math.floor(total + Fraction(1, 2))
