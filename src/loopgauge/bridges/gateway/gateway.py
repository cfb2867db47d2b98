"""One episode's gateway: it carries a program's requests out of the shell until that ends."""

import contextlib
import queue
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from loopgauge.bridges.gateway.admission import Refusal, admit
from loopgauge.bridges.gateway.blame import Blame
from loopgauge.bridges.gateway.connections import Connections, Request
from loopgauge.bridges.gateway.provider import WIRES, Call, Outcome, Provider
from loopgauge.models.faults import Fault, fault_of
from loopgauge.models.transport import HttpReply
from loopgauge.protocol.replies import FREE, Heard, ModelReply
from loopgauge.sandbox.shell import Finished, Shell

ASK_ROUTE = "/user"
_MOST_AT_ONCE = 16
_SOONEST, _LATEST = 0.005, 0.25  # seconds between looks into the shell, while a model is asked


class Onlooker(Protocol):
    """Is told what passes. Any method may raise, to end the episode."""

    def requested(self, heard: list[Heard], offers_tools: bool) -> list[Heard]:
        """The agent is waiting. Gives those of the messages that are to go with the reply."""

    def is_main(self, offers_tools: bool) -> bool:
        """Whether such a request is a part of the work, and not one on the side."""

    def replied(self, reply: ModelReply) -> None: ...
    def wasted(self, reply: ModelReply) -> None: ...
    def asked(self, question: str) -> str: ...


@dataclass(eq=False)
class _Exchange:
    connection: int
    call: Call
    heard: list[Heard]
    data: bytearray = field(default_factory=bytearray)  # what the agent has had of the reply
    given_up: threading.Event = field(default_factory=threading.Event)
    began: float = field(default_factory=time.monotonic)
    waited: float | None = None  # seconds, if the agent left before it had the whole reply

    @property
    def is_whole(self) -> bool:
        return bool(self.data) and not fault_of(200, {}, bytes(self.data))

    def leave(self) -> None:
        if not (self.given_up.is_set() or self.is_whole):
            self.waited = time.monotonic() - self.began
        self.given_up.set()


class Gateway:
    """Only the provider is asked on other threads."""

    def __init__(
        self, shell: Shell, provider: Provider, onlooker: Onlooker, provider_tools: bool
    ) -> None:
        self._shell, self._provider, self._onlooker = shell, provider, onlooker
        self._provider_tools = provider_tools
        self._connections, self.blame = Connections(), Blame(provider)
        self._exchanges: list[_Exchange] = []
        self._news = queue.SimpleQueue[tuple[_Exchange, HttpReply | Outcome | BaseException]]()
        self._active = 0.0
        self.url = f"http://127.0.0.1:{shell.listen()}"

    def run(
        self,
        command: str,
        silence: float,
        to_start: float,
        check: Callable[[], None] | None = None,
    ) -> Finished | None:
        """None if the program asked the model nothing for `silence` seconds. It has `to_start`
        seconds more for its first request. `check` is called often, and may raise.
        """
        self._shell.launch(command)
        self._active, pause = time.monotonic() + to_start, _SOONEST
        while True:
            left = silence - (time.monotonic() - self._active)
            wait = 0 if self._exchanges else min(max(left, 0), _LATEST if check else 30)
            pieces, ended = self._shell.relay(self._connections.take_outbox(), wait)
            if check:
                check()
            for number, data in pieces:
                for exchange in self._exchanges if data is None else ():
                    if exchange.connection == number:
                        exchange.leave()
                for request in self._connections.receive(number, data):
                    self._serve(request)
            if ended:
                self.finish()
                return ended
            if self._exchanges:
                pause = _SOONEST if pieces else min(2 * pause, _LATEST)
                self._attend(0 if pieces else pause)
            elif time.monotonic() - self._active >= silence:
                return None

    def finish(self) -> None:
        """What is on its way is paid for, and may show why the agent left."""
        self.abandon()
        while self._exchanges:
            self._attend(None)

    def abandon(self) -> None:
        for exchange in self._exchanges:
            exchange.leave()

    def _serve(self, request: Request) -> None:
        self._catch_up()
        number = request.connection
        if (request.method, request.target) == ("POST", ASK_ROUTE):
            answer = self._onlooker.asked(request.body.decode(errors="replace"))
            self._connections.answer(number, 200, answer)
            self._active = time.monotonic()
        elif request.method == "GET" and request.target.endswith("/models"):
            model = {"id": self._provider.model, "object": "model"}
            self._connections.answer(number, 200, {"object": "list", "data": [model]})
        elif len(self._exchanges) >= _MOST_AT_ONCE:
            self._connections.refuse(number, 429, f"{_MOST_AT_ONCE} requests are already out.")
        else:
            try:
                self._send_on(number, *admit(request, self._provider, self._provider_tools))
            except Refusal as refusal:
                self._connections.refuse(number, refusal.status, str(refusal))
                if refusal.of_format:
                    self.blame.refused(Fault("setting", str(refusal)))

    def _catch_up(self) -> None:
        """An agent may act on a reply's last event before the provider has closed the stream."""
        deadline = time.monotonic() + 5
        for exchange in [each for each in self._exchanges if each.is_whole]:
            while exchange in self._exchanges and time.monotonic() < deadline:
                self._attend(0.1)

    def _send_on(self, number: int, call: Call, heard: list[Heard]) -> None:
        offers_tools = WIRES[call.wire].offers_tools(call.request)
        reads = call.asks_for_reply  # a count of tokens may come while a tool is still running
        kept = self._onlooker.requested(heard if reads else [], offers_tools and reads)
        exchange = _Exchange(number, call, kept)
        self._exchanges.append(exchange)

        def tell(news: HttpReply | Outcome | BaseException) -> None:
            self._news.put((exchange, news))

        def ask() -> None:
            try:
                tell(self._provider.ask(call, tell, exchange.given_up))
            except BaseException as error:
                tell(error)

        threading.Thread(target=ask, daemon=True).start()

    def _attend(self, seconds: float | None) -> None:
        with contextlib.suppress(queue.Empty):
            while self._exchanges:
                exchange, news = self._news.get(timeout=seconds)
                seconds, self._active = 0, time.monotonic()
                if isinstance(news, BaseException):
                    raise news
                if exchange not in self._exchanges:  # its deadline has passed
                    continue
                if isinstance(news, HttpReply):
                    exchange.data += news.data
                    self._connections.send(exchange.connection, *news)
                else:
                    self._exchanges.remove(exchange)
                    self._conclude(exchange, news)

    def _conclude(self, exchange: _Exchange, outcome: Outcome) -> None:
        answer, reply, fault, streamed = outcome
        if answer and not streamed:
            self._connections.send(exchange.connection, *answer)
        self._connections.end(exchange.connection, whole=answer is not None)
        call, heard = exchange.call, tuple(exchange.heard)
        main = self._onlooker.is_main(WIRES[call.wire].offers_tools(call.request))
        if exchange.waited is not None and not fault:  # no tool call of it was run
            self._onlooker.wasted(reply or ModelReply())
            self.blame.outwaited(exchange.waited, exchange.began, main=main)
            return
        if fault and fault.cause == "malformed_call" and main:
            self._onlooker.replied(_unparsed(fault, reply).model_copy(update={"heard": heard}))
        elif reply and (fault or not call.asks_for_reply):
            self._onlooker.wasted(reply)
        elif reply:
            self._onlooker.replied(reply.model_copy(update={"heard": heard}))
        if fault and call.asks_for_reply:
            self.blame.failed(outcome, main=main, left=exchange.given_up.is_set())
        elif main and call.asks_for_reply:
            self.blame.succeeded()


def _unparsed(fault: Fault, reply: ModelReply | None) -> ModelReply:
    usage = reply.usage if reply and reply.usage.input_tokens else FREE
    return ModelReply(unparsed=fault.message, mode="tools", usage=usage)
