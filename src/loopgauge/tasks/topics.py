"""The topic bank: subjects that many tasks share, with examples of asking about each."""

import functools
from pathlib import Path

from loopgauge.protocol.base import Record
from loopgauge.protocol.trajectory import Language
from loopgauge.tasks.documents import read_document
from loopgauge.tasks.model import Translations

FOLDER = Path(__file__).parents[1] / "suite" / "topics"
GENERIC = "generic"  # questions that name no subject


class BankTopic(Record):
    subject: Translations
    cues: dict[Language, tuple[str, ...]]
    questions: dict[Language, tuple[str, ...]]
    statements: dict[Language, tuple[str, ...]]


def names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.yaml"))


@functools.cache
def bank() -> dict[str, BankTopic]:
    return {name: read_document(FOLDER / f"{name}.yaml", BankTopic) for name in names()}
