"""The folder of documents. Reading changes nothing, and saving writes the newest version."""

import json
from pathlib import Path

from stave import documents
from stave.errors import Refused
from stave.model import School
from stave.upgrade import newest, upgraded


def load(folder):
    folder = Path(folder)
    settings = _read(folder / "school.json", "school", lambda name, document: document)
    school = School(
        folder=folder,
        name=settings["name"],
        sibling_discount=settings["sibling_discount"],
        shared_price=settings["shared_price"],
        days_to_pay=settings["days_to_pay"],
    )
    terms = _read_all(folder, "terms", documents.read_term).values()
    school.terms = {term.id: term for term in sorted(terms, key=lambda term: term.span.first)}
    school.teachers = _read_all(folder, "teachers", documents.read_teacher)
    school.families = _read_all(folder, "families", documents.read_family)
    invoices = _read_all(folder, "invoices", documents.read_invoice).values()
    school.invoices = {invoice.number: invoice for invoice in invoices}
    school.payruns = _read_all(folder, "payruns", lambda name, document: document["paid"])
    return school


def save_teacher(school, teacher):
    _write(school, "teachers", teacher.id, documents.write_teacher(teacher))


def save_family(school, family):
    _write(school, "families", family.id, documents.write_family(family))


def save_invoice(school, invoice):
    if invoice.number in school.invoices:
        raise Refused(f"invoice {invoice.number} has been issued, and cannot be changed")
    _write(school, "invoices", f"{invoice.number:04}", documents.write_invoice(invoice))
    school.invoices[invoice.number] = invoice


def save_payrun(school, month, paid):
    _write(school, "payruns", month, {"paid": paid})
    school.payruns[month] = paid


def _read_all(folder, kind, reader):
    paths = sorted((folder / kind).glob("*.json"))
    return {path.stem: _read(path, kind, reader) for path in paths}


def _read(path, kind, reader):
    try:
        return reader(path.stem, upgraded(kind, json.loads(path.read_bytes())))
    except KeyError as error:
        raise Refused(f"{path}: {error} is missing") from None
    except (OSError, ValueError, Refused) as error:
        raise Refused(f"{path}: {error}") from None


def _write(school, kind, name, document):
    path = school.folder / kind / f"{name}.json"
    path.parent.mkdir(exist_ok=True)
    draft = path.with_suffix(".part")
    text = json.dumps({"version": newest(kind), **document}, indent=1, ensure_ascii=False)
    draft.write_text(text + "\n", encoding="utf-8")
    draft.replace(path)
