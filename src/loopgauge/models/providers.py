"""Makes a model from its name, `PROVIDER/NAME`."""

import os
from collections.abc import Callable
from urllib.parse import urlsplit

from loopgauge.models.base import Model, Settings
from loopgauge.protocol.errors import InputError, did_you_mean


def _openai(name: str, base_url: str | None, settings: Settings) -> Model:
    base_url = base_url or os.environ.get("OPENAI_BASE_URL")
    key = os.environ.get("OPENAI_API_KEY", "").strip() or None
    if not (key or base_url):
        raise InputError(
            f"{name} needs a key: set OPENAI_API_KEY. For a server of your own, pass --base-url."
        )
    if key and not (key.isascii() and key.isprintable()):
        raise InputError("OPENAI_API_KEY has characters that no key has. Copy it again.")
    return _chat(name, base_url or "https://api.openai.com/v1", key, settings)


def _ollama(name: str, base_url: str | None, settings: Settings) -> Model:
    host = os.environ.get("OLLAMA_HOST", "").strip().rstrip("/") or "127.0.0.1"
    if "://" not in host:
        host = f"http://{host}" if ":" in host else f"http://{host}:11434"
    return _chat(name, base_url or f"{host}/v1", None, settings)


def _chat(name: str, base_url: str, key: str | None, settings: Settings) -> Model:
    try:
        address = urlsplit(base_url)
        valid = address.scheme in ("http", "https") and address.hostname and address.port != 0
    except ValueError:
        valid = False
    if not valid:
        raise InputError(f"{base_url!r} is not a URL like http://localhost:8000/v1.")
    from loopgauge.models.openai_chat import OpenAIChat

    return OpenAIChat(name, base_url, key, settings)


PROVIDERS: dict[str, Callable[[str, str | None, Settings], Model]] = {
    "openai": _openai,
    "ollama": _ollama,
}


def connect(name: str, base_url: str | None = None, settings: Settings | None = None) -> Model:
    provider, _, model = name.partition("/")
    if not model:
        raise InputError(f"Name the model as PROVIDER/NAME, such as openai/{name or 'NAME'}.")
    if provider not in PROVIDERS:
        raise InputError(
            f"There is no provider {provider!r}.{did_you_mean(provider, PROVIDERS)} "
            f"For any OpenAI-compatible server, use --model openai/{name} --base-url URL."
        )
    return PROVIDERS[provider](name, base_url, settings or Settings())
