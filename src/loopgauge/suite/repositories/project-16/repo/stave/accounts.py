"""Who owes what. All of it is read from the invoices and the payments."""

from datetime import timedelta


def balance(school, family):
    """Less than nothing if the school owes the family."""
    invoiced = sum(invoice.total for invoice in school.invoices_of(family))
    return invoiced - sum(payment.pence for payment in family.payments)


def statement(school, family):
    """The day, the text and the amount of each entry, oldest first."""
    entries = [
        (invoice.day, f"Invoice {invoice.number}, {invoice.term}", invoice.total)
        for invoice in school.invoices_of(family)
    ]
    entries += [(payment.day, "Payment", -payment.pence) for payment in family.payments]
    return sorted(entries, key=lambda entry: entry[0])


def due_on(school, invoice):
    return invoice.day + timedelta(school.days_to_pay)


def overdue(school, family, day):
    due = sum(each.total for each in school.invoices_of(family) if due_on(school, each) < day)
    paid = sum(payment.pence for payment in family.payments if payment.day <= day)
    return max(due - paid, 0)


def arrears(school, day):
    """The families that are late, with the most first."""
    late = [(family.id, overdue(school, family, day)) for family in school.families.values()]
    return sorted((each for each in late if each[1]), key=lambda each: (-each[1], each[0]))


def claim(school, term):
    """What the bursary trust is asked for, by family."""
    claimed = {}
    for invoice in school.invoices.values():
        for line in invoice.lines:
            if invoice.term == term.id and line.kind == "bursary":
                claimed[invoice.family] = claimed.get(invoice.family, 0) - line.pence
    return sorted(claimed.items())
