"""Loopgauge's own words, in English or Chinese. `zh.json` has the Chinese of each English template.

The page reads the same catalogue, with `t` in report/web/language.js.
"""

import functools
import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from loopgauge.protocol.trajectory import Language


class Phrase(str):
    """English text that remembers its template, so that `say` can give it in another language.

    `+`, `joined` and `str` keep that memory. An f-string or a string's method loses it.
    """

    template: str
    fields: Mapping[str, object]

    def __str__(self) -> str:
        return self

    def __add__(self, other: str) -> str:
        return joined("", (self, other))

    def __radd__(self, other: str) -> str:
        return joined("", (other, self))


def phrase(template: str, /, **fields: object) -> str:
    """A field may be a phrase itself. Any other is never translated."""
    made = Phrase(template.format(**fields) if fields else template)
    made.template, made.fields = template, fields
    return made


def joined(separator: str, parts: Iterable[str]) -> str:
    fields = {f"part{number}": part for number, part in enumerate(parts)}
    return phrase(
        "{separator}".join(f"{{{name}}}" for name in fields), **fields, separator=separator
    )


def say(text: str, language: Language) -> str:
    if not isinstance(text, Phrase):
        return text
    if language == "en":
        return str.__str__(text)
    template = catalogue(language).get(text.template, text.template)
    fields = {k: say(v, language) if isinstance(v, str) else v for k, v in text.fields.items()}
    return template.format(**fields) if fields else template


@functools.cache
def catalogue(language: Language) -> Mapping[str, str]:
    if language == "en":
        return {}
    return dict(json.loads(Path(__file__).with_name(f"{language}.json").read_text("utf-8")))
