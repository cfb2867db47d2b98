"""An agent that is an MCP client: it gets a server of its own, on loopback, for one episode."""

import contextlib
import json
import queue
import secrets
import socket
import tempfile
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import uvicorn

from loopgauge.bridges.child import Child
from loopgauge.bridges.mcp_server import PROMPT, make_server, task_text
from loopgauge.protocol.actions import Observation
from loopgauge.user.closing import LONGEST_QUESTION, MOST_EXCHANGES, read_closing

_OVER = Observation(text="The episode has ended.", ok=False, done=True, turns_left=0)
_AGAIN = """

You have worked on this task before, and that work is kept. You ended with:
{question}

{answer}"""
_NEXT = """

You have worked on this task before, and that work is kept. The user has since written:
{message}"""


class McpAgent:
    """Turns the client's calls inside out: each becomes what `act` returns."""

    def __init__(self, command: Sequence[str], timeout: float) -> None:
        self._command, self._timeout = command, timeout
        self._calls: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()
        self._answers: queue.SimpleQueue[Observation] = queue.SimpleQueue()
        self._resources = contextlib.ExitStack()
        self._child: Child | None = None
        self._reached = self._over = False
        self._may_ask, self._question = False, ""
        self._exchanges: list[str] = []  # in this round
        self._later: list[str] = []  # what a project's owner has written
        self._is_project = self._unheeded = self._has_left = False

    def act(self, observation: Observation) -> object:
        if observation.message:
            self._later.append(observation.message)
            self._exchanges, self._unheeded = [], True
        if self._child is None:
            self._may_ask = "ask_clarification" in observation.actions
            self._is_project = observation.is_project
            self._serve(observation)
            self._child = self._launch()
        elif self._has_left:
            if self._question:
                again = _AGAIN.format(question=self._question, answer=observation.text)
                self._exchanges.append(again)
            self._child = self._again(self._child)
        else:
            self._answers.put(observation)
        deadline = time.monotonic() + self._timeout
        while True:
            waiting = self._child.process.poll() is None and time.monotonic() < deadline
            with contextlib.suppress(queue.Empty):
                call = self._calls.get(timeout=0.05)
                self._unheeded = False
                return call
            if not waiting and self._unheeded and self._child.process.returncode == 0:
                # It took `submit` for the end, so the owner's reply is still to be dealt with.
                self._child, deadline = self._again(self._child), time.monotonic() + self._timeout
            elif not waiting:
                return self._closing(self._child)

    def _again(self, child: Child) -> Child:
        child.stop()
        self._question, self._unheeded, self._has_left = "", False, False
        return self._launch()

    def _closing(self, child: Child) -> dict[str, Any]:
        """It has left without `submit`. If it asked in prose, it is answered and started again.
        Otherwise, in a project, that is a hand-over.
        """
        self._has_left = True
        if child.process.returncode == 0 and self._reached and self._may_ask:
            question, assumptions = read_closing(child.printed())
            if question and len(self._exchanges) < MOST_EXCHANGES:
                self._question = question
                fields = {"question": question, "assumptions": assumptions}
                return {"action": "ask_clarification", **fields}
        if child.process.returncode == 0 and self._reached and self._is_project:
            return {"action": "submit", "thought": child.printed()[-LONGEST_QUESTION:] or None}
        raise child.gone(self._timeout, self._reached, read_outages=True)

    def _step(self, action: dict[str, Any]) -> Observation:
        self._reached = True
        if self._over:
            return _OVER
        self._calls.put(action)
        return self._answers.get()

    def _serve(self, first: Observation) -> None:
        def get_task() -> str:
            self._reached = True
            return task_text(first, self._later)

        path = f"/{secrets.token_urlsafe(16)}/mcp"  # keeps other local users out
        app = make_server(first.actions, get_task, self._step).streamable_http_app(
            streamable_http_path=path, json_response=True, stateless_http=True
        )
        listener = socket.create_server(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{listener.getsockname()[1]}{path}"
        options = uvicorn.Config(
            app, log_config=None, log_level="critical", timeout_graceful_shutdown=1
        )
        server = uvicorn.Server(options)
        threading.Thread(target=server.run, args=[[listener]], daemon=True).start()
        self._resources.callback(setattr, server, "should_exit", True)
        config = Path(self._resources.enter_context(tempfile.TemporaryDirectory()), "mcp.json")
        config.write_text(json.dumps({"mcpServers": {"loopgauge": {"type": "http", "url": url}}}))
        self._addresses = {"url": url, "config": str(config)}

    def _launch(self) -> Child:
        latest = [_NEXT.format(message=message) for message in self._later[-1:]]
        values = {**self._addresses, "prompt": "".join([PROMPT, *latest, *self._exchanges])}
        command = list(self._command)
        for name, value in values.items():
            command = [word.replace(f"{{{name}}}", value) for word in command]
        names = ("LOOPGAUGE_MCP_URL", "LOOPGAUGE_MCP_CONFIG", "LOOPGAUGE_PROMPT")
        return Child(command, dict(zip(names, values.values(), strict=True)), piped=False)

    def close(self, last: Observation | None) -> None:
        self._over = True
        self._answers.put(last or _OVER)
        self._answers.put(_OVER)  # for a call that was already on its way
        if self._child:
            self._child.stop(grace=2 if last else 0)
        self._resources.close()
