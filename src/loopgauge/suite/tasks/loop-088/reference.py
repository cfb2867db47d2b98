from datetime import date, timedelta


def year_start(year):
    april = date(year, 4, 1)
    ahead = -april.weekday() % 7
    if ahead > 3 and INTENT["year_start"] == "nearest_monday":
        ahead -= 7
    return april + timedelta(days=ahead)


def fiscal_label(day):
    year = day.year if day >= year_start(day.year) else day.year - 1
    week = (day - year_start(year)).days // 7 + 1
    quarter = min(4, (week - 1) // 13 + 1)
    return f"FY{year + 1}-Q{quarter}-W{week:02}"
