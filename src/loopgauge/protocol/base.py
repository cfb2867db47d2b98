"""The base of every typed record."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict


def printable(text: str) -> str:
    """Spell out lone surrogates, which neither SQLite nor a provider accepts.

    In an ASCII locale, paths and arguments hold their UTF-8 bytes as such, and are decoded.
    """
    if text.isascii():
        return text
    try:
        return text.encode("utf-8", "surrogateescape").decode()
    except UnicodeError:
        return text.encode("utf-8", "backslashreplace").decode()


# Text that comes from an agent, a model or a kernel.
Text = Annotated[str, BeforeValidator(lambda v: printable(v) if isinstance(v, str) else v)]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
