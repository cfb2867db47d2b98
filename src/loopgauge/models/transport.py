"""One HTTP exchange, with a deadline for the whole of it."""

import json
import queue
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from typing import NamedTuple

import httpx2

from loopgauge.models.bodies import Json
from loopgauge.models.faults import Fault
from loopgauge.models.go_ahead import BEFORE_REQUEST

QUIET = 60.0  # seconds of waiting before a word is said of it
_TO_CONNECT = 10
_MOST_BYTES = 256 << 20  # several times the longest reply, in the wordiest stream


class HttpReply(NamedTuple):
    status: int
    headers: Mapping[str, str]
    data: bytes


# Is given each part of a reply as it comes.
Listener = Callable[[HttpReply], None]


class Transport:
    """`waiting` is told the seconds that have passed, now and then, while a reply is slow."""

    def __init__(
        self, headers: Mapping[str, str], timeout: float, waiting: Callable[[float], None]
    ) -> None:
        self._headers = {"user-agent": "loopgauge", "content-type": "application/json", **headers}
        self._timeout, self._waiting = timeout, waiting
        self._tls = httpx2.create_ssl_context()
        # A client for each request in flight: a shared pool looks through all its connections
        # at each request.
        self._idle: queue.LifoQueue[httpx2.Client] = queue.LifoQueue()
        self._late = Fault("timeout", f"No whole reply came within {timeout:g} s.")

    def send(
        self,
        url: str,
        request: Json | None = None,
        headers: Mapping[str, str] | None = None,
        listener: Listener | None = None,
    ) -> HttpReply | Fault:
        """A POST, or without a request a GET. A socket's timeout starts again at every byte, so
        the exchange has a thread of its own, which can be left behind.
        """
        BEFORE_REQUEST.get()()
        # "replace" is for lone surrogates, which no server takes.
        content = json.dumps(request, ensure_ascii=False).encode("utf-8", "replace")
        start, outcome = time.monotonic(), Future[HttpReply | Fault]()
        deadline = start + self._timeout

        def exchange() -> None:
            try:
                body = content if request else None
                outcome.set_result(self._exchange(url, body, headers, listener, deadline))
            except BaseException as error:
                outcome.set_exception(error)

        threading.Thread(target=exchange, daemon=True).start()
        while not wait([outcome], min(QUIET, deadline - time.monotonic())).done:
            if time.monotonic() >= deadline:
                return self._late
            self._waiting(time.monotonic() - start)
        return outcome.result()

    def _exchange(
        self,
        url: str,
        content: bytes | None,
        headers: Mapping[str, str] | None,
        listener: Listener | None,
        deadline: float,
    ) -> HttpReply | Fault:
        client, data = self._client(), bytearray()
        try:
            method = "POST" if content else "GET"
            with client.stream(method, url, content=content, headers=headers) as response:
                for chunk in response.iter_bytes():
                    data += chunk
                    if time.monotonic() > deadline:
                        return self._late
                    if len(data) > _MOST_BYTES:
                        return Fault("unreadable", f"The reply is over {_MOST_BYTES >> 20} MB.")
                    if listener:
                        listener(HttpReply(response.status_code, response.headers, chunk))
                return HttpReply(response.status_code, dict(response.headers), bytes(data))
        except (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.ProxyError) as error:
            return Fault("unreachable", _reason(error), transient=True)
        except httpx2.TimeoutException:
            return self._late
        except httpx2.RequestError as error:
            return Fault("connection", f"The connection broke: {_reason(error)}", transient=True)
        finally:
            self._idle.put(client)

    def _client(self) -> httpx2.Client:
        try:
            return self._idle.get_nowait()
        except queue.Empty:
            timeout = httpx2.Timeout(self._timeout, connect=min(_TO_CONNECT, self._timeout))
            return httpx2.Client(
                headers=self._headers, timeout=timeout, verify=self._tls, follow_redirects=True
            )


def _reason(error: Exception) -> str:
    return str(error) or type(error).__name__
