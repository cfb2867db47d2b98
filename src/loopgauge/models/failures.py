"""A provider's failures, in words that say what to do, and that never hold the key."""

from dataclasses import dataclass, field
from urllib.parse import urlsplit

from loopgauge.models.base import ModelError


@dataclass(frozen=True)
class Endpoint:
    url: str = field(repr=False)
    key: str | None = field(repr=False)
    key_variable: str

    def __str__(self) -> str:
        address = urlsplit(self.url)
        return f"{address.scheme}://{address.netloc.rpartition('@')[2]}{address.path}"

    def redact(self, text: object) -> str:
        secret = self.key if self.key and len(self.key) > 4 else None
        return (str(text).replace(secret, "[key]") if secret else str(text))[:400]

    def refused(self, status: int, body: object) -> ModelError:
        while isinstance(body, dict) and (inner := body.get("error") or body.get("message")):
            body = inner
        advice = {
            401: f"{'Check' if self.key else 'Set'} {self.key_variable}.",
            403: "Check that the key may use this model.",
            404: "Check the model's name, and the end of --base-url.",
        }.get(status, "")
        text = f"{self} answered {status}: {self.redact(body)} {advice}"
        return ModelError(text.strip(), fatal=bool(advice))

    def silent(self, error: Exception, *, timed_out: bool) -> ModelError:
        if timed_out:
            return ModelError(f"{self} did not answer in time.")
        return ModelError(
            f"Cannot reach the model server at {self} ({self.redact(error.__cause__ or error)}). "
            "Check that it is running, and check --base-url.",
            fatal=True,
        )

    def unreadable(self, text: str) -> ModelError:
        return ModelError(f"{self} answered 200, but not with a reply: {self.redact(text)}")
