from datetime import date, timedelta


def fiscal_label(day):
    year = day.year if day.month >= 4 else day.year - 1
    latest = date(year, 4, 4)
    start = latest - timedelta(days=latest.weekday())
    weeks = max(0, (day - start).days // 7)
    return f"FY{year + 1}-Q{min(4, weeks // 13 + 1)}-W{weeks + 1:02}"
