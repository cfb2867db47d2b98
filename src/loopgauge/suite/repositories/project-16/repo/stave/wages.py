"""Teachers are paid by the month, in arrears."""

from stave import store, timetable
from stave.days import month_of
from stave.errors import Refused
from stave.money import share


def payslip(school, teacher, month):
    """The text and the amount of each line."""
    if month_of(month.first) in school.payruns:
        return [("Paid", school.payruns[month_of(month.first)].get(teacher.id, 0))]
    given = [each for each in timetable.lessons_in(school, month) if each.teacher == teacher.id]
    teaching = sum(share(teacher.hourly_on(each.day), each.minutes, 60) for each in given)
    lines = [(f"Lessons: {len(given)}", teaching)]
    if teacher.travel and given:
        days = len({lesson.day for lesson in given})
        lines.append((f"Days of travel: {days}", days * teacher.travel))
    return lines


def pay_month(school, month):
    require_unpaid(school, month.first)
    paid = {
        teacher.id: sum(amount for _, amount in payslip(school, teacher, month))
        for teacher in school.teachers.values()
    }
    store.save_payrun(school, month_of(month.first), paid)
    return paid


def require_unpaid(school, day):
    if school.payruns and month_of(day) <= max(school.payruns):
        raise Refused(f"wages have been paid up to the end of {max(school.payruns)}")
