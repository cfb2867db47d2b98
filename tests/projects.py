"""A small project in four rounds, and actions to play it with."""

import json
from pathlib import Path

from repositories import write, write_files

NAMES = """\
def initials(name):
    return "".join(word[0] for word in name.split(" "))


def surname(name):
    return name.split(" ")[-1]
"""
MENDED = NAMES.replace('.split(" ")', ".split()")


def roster(ties="alphabetical", numbers=None):
    """`numbers` is what follows each name's number."""
    line = f'f"{{number}}{numbers} {{name}}"' if numbers else "name"
    return f"""\
from club.names import surname


def roster(names):
    first = sorted(names) if {ties!r} == "alphabetical" else names
    ordered = sorted(first, key=surname)
    return [{line} for number, name in enumerate(ordered, 1)]
"""


def _reference(numbers=None):
    return roster("TIES", numbers).replace("'TIES'", 'INTENT["ties"]')


CHECKS = """\
def listed(names):
    from club.roster import roster

    return roster(names)


def order(names):
    return [line[-5:] for line in listed(names)]


def short(name):
    from club.names import initials

    return initials(name)


def family(name):
    from club.names import surname

    return surname(name)


def check_by_surname(t):
    t.agree(order, ["Al Zo", "Bo Xi"])


def check_ties(t):
    t.agree(order, ["Cy Xi", "Al Xi"])


def check_dots(t):
    t.agree(listed, ["Al Zo"])


def check_brackets(t):
    t.agree(listed, ["Al Zo"])


def check_two_spaces(t):
    t.agree(short, "Al  Zo")


def check_trailing_space(t):
    t.agree(family, "Al Zo ")
"""
FILES = {
    "repo/club/__init__.py": "",
    "repo/club/names.py": NAMES,
    "repo/tests/test_names.py": """\
        from club.names import initials


        def test_initials():
            assert initials("Al Zo") == "AZ"
        """,
    "checks.py": CHECKS,
    "reference/club/roster.py": _reference(),
    "round-2/reference/club/roster.py": _reference("."),
    "round-3/reference/club/roster.py": _reference(")"),
    "round-4/reference/club/names.py": MENDED,
    "round-4/shallow/club/names.py": NAMES.replace('.split(" "))', ".split())"),
}
TIES = "If two members have the same surname, who comes first?"
TIES_COMPLAINT = "The two Xis are not in the order that I expected."
DOCUMENT = {
    "description": "Please add club.roster.roster(names), which lists the members by surname.",
    "workspace": {},
    "rounds": [
        {"kind": "extension", "message": "Number the lines, as in `1. Al Zo`."},
        {"kind": "change_of_mind", "message": "On second thoughts, make that `1) Al Zo`."},
        {
            "kind": "bug",
            "message": "The badge for `Al  Zo` crashes.",
            "fault": {
                "places": {"club/names.py": [2, 6]},
                "cause": "Splitting on one space leaves an empty word between two spaces.",
            },
        },
    ],
    "hidden_constraints": [
        {
            "id": "ties",
            "readings": {
                "alphabetical": "Members with the same surname are in alphabetical order.",
                "joined": "Members with the same surname stay in the order in which they joined.",
            },
            "questions": [TIES, "How are equal surnames ordered?", "What breaks a tie?"],
            "topic": "ties",
            "learnt_from": "By asking.",
            "complaint": TIES_COMPLAINT,
        }
    ],
    "hidden_checks": [
        {"id": "by_surname", "learnt_from": "The opening.", "complaint": "It is not by surname."},
        {"id": "dots", "round": 2, "superseded_in": 3, "learnt_from": "The message."},
        {"id": "brackets", "round": 3, "learnt_from": "The message."},
        {
            "id": "two_spaces",
            "round": 4,
            "learnt_from": "The message.",
            "siblings": ["trailing_space"],
        },
        {"id": "trailing_space", "round": 4, "learnt_from": "The same split, in surname()."},
    ],
}


def club(files=None, folder="club", **fields):
    """A file that is given as None is left out."""
    document = {"task_id": Path(folder).name, **DOCUMENT, **fields}
    return write_files(folder, {"task.json": json.dumps(document), **FILES, **(files or {})})


def write_roster(ties, numbers=None, **notes):
    return write("club/roster.py", roster(ties, numbers), **notes)
