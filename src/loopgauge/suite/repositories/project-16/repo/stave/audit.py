"""What the examiner of the accounts runs each year."""

import hashlib
import json


def seal_of(invoice):
    lines = [[line.kind, line.text, line.pence] for line in invoice.lines]
    content = [invoice.number, invoice.family, invoice.term, str(invoice.day), lines]
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:16]


def findings(school):
    for number in range(1, max(school.invoices, default=0) + 1):
        invoice = school.invoices.get(number)
        if invoice is None:
            yield f"invoice {number} is missing"
        elif invoice.seal and invoice.seal != seal_of(invoice):
            yield f"invoice {number} has been altered"
        elif invoice.family not in school.families:
            yield f"invoice {number} is to {invoice.family}, who are not on the books"
    seen = set()
    for pupil in school.pupils():
        if pupil.id in seen:
            yield f"there are two pupils called {pupil.id}"
        seen.add(pupil.id)
        for enrolment in pupil.enrolments:
            if enrolment.teacher not in school.teachers:
                yield f"{pupil.id} is taught by {enrolment.teacher}, who is not on the books"
