import math
from datetime import timedelta

FREE, DAY = timedelta(minutes=15), timedelta(days=1)


def parking_fee(entered, left):
    if left - entered <= FREE:
        return 0
    charged_from = entered + FREE if INTENT["free_minutes"] == "deducted" else entered
    day = entered.replace(hour=0, minute=0) if INTENT["cap_day"] == "calendar" else entered
    fee = 0
    while day < left:
        fee += min(2000, price(min(left, day + DAY) - max(charged_from, day)))
        day += DAY
    return fee


def price(time):
    minutes, cents = (60, 300) if INTENT["part_hours"] == "started_hour" else (30, 150)
    return cents * max(0, math.ceil(time / timedelta(minutes=minutes)))
