from datetime import date, timedelta


def year_start(year):
    latest = date(year, 4, 4)
    return latest - timedelta(days=latest.weekday())


def fiscal_label(day):
    year = day.year if day >= year_start(day.year) else day.year - 1
    weeks = (day - year_start(year)).days // 7
    return f"FY{year + 1}-Q{weeks // 13 + 1}-W{weeks + 1:02}"
