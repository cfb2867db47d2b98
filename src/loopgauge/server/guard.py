"""Who may talk to the server. It runs code, so a web page or another user must not reach it."""

import secrets
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

MAX_BODY = 2 << 20
_LOOPBACK = ("127.0.0.1", "localhost", "::1")


class Guard:
    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app, self._expected = app, f"Bearer {token}".encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and (refusal := self._refusal(scope)):
            await JSONResponse({"detail": refusal[1]}, refusal[0])(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    def _refusal(self, scope: Scope) -> tuple[int, str] | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        try:
            local = urlsplit(f"//{host}").hostname in _LOOPBACK
        except ValueError:
            local = False
        if not local:
            return 403, "The Host must be 127.0.0.1 or localhost."
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return 403, "Requests from other sites are refused."
        given = headers.get("authorization", "").encode("latin-1")
        if scope["path"].startswith("/api") and not secrets.compare_digest(given, self._expected):
            return 401, "Send `Authorization: Bearer TOKEN`, with the token that `serve` printed."
        if "transfer-encoding" in headers:
            return 411, "Send a Content-Length."
        if int(headers.get("content-length", 0)) > MAX_BODY:
            return 413, f"A request may hold {MAX_BODY >> 20} MB."
        return None
