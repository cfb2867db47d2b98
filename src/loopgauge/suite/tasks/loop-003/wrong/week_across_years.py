from collections import Counter
from datetime import date, datetime

REGULAR_MINUTES = 40 * 60


def parse_entry(line):
    day, name, duration = (field.strip() for field in line.split(","))
    hours, minutes = duration.split(":")
    return date.fromisoformat(day), name, int(hours) * 60 + int(minutes)


def pay_period(day):
    return day.year, int(day.strftime("%W"))


def minutes_worked(lines):
    worked = Counter()
    for line in lines:
        day, name, minutes = parse_entry(line)
        worked[pay_period(day), name] += minutes
    return worked


def report_row(period, name, minutes):
    year, week = period
    monday = datetime.strptime(f"{year} {week} 1", "%Y %W %u").date()
    regular = min(minutes, REGULAR_MINUTES)
    return monday.isoformat(), name, regular, minutes - regular


def weekly_report(lines):
    worked = minutes_worked(lines)
    return sorted(report_row(period, name, total) for (period, name), total in worked.items())
