"""What an agent could send, and the parts of the host that must bear it. For the fuzzer and tests.

A target takes texts, and raises if the host fails on them.
"""

import contextlib
import functools
import io
import json
import posixpath
import tempfile
from pathlib import Path
from unittest import mock

import wire_replies
from hostile_seeds import COMMANDS
from rich.console import Console

import loopgauge
from loopgauge.agents.react import React
from loopgauge.agents.reflect import Memory, Reflect
from loopgauge.bridges.confined.calls import action_of, take_results
from loopgauge.bridges.gateway import provider as gateway
from loopgauge.bridges.gateway.admission import Refusal, admit
from loopgauge.bridges.gateway.connections import Connections
from loopgauge.bridges.programs import PROGRAMS
from loopgauge.grading import claims
from loopgauge.grading.episode import facts_of
from loopgauge.metrics.scoring import score
from loopgauge.models.base import Settings
from loopgauge.models.dialect import Dialect
from loopgauge.models.remote import WIRES, RemoteModel
from loopgauge.models.transport import HttpReply
from loopgauge.protocol.actions import Observation
from loopgauge.protocol.execution import Cell, CellResult, Crash, ProgramRun, Verdict
from loopgauge.protocol.replies import ModelReply, ToolCall
from loopgauge.protocol.results import Grade, Result
from loopgauge.protocol.trajectory import Trajectory, Turn
from loopgauge.protocol.trees import Change, File
from loopgauge.replies.parsing import parse
from loopgauge.report import page, training
from loopgauge.report.replay import show_episode
from loopgauge.report.spreadsheet import as_csv
from loopgauge.report.summary import read_run, summarise
from loopgauge.runs.config import Key, RunConfig
from loopgauge.runs.store import Store
from loopgauge.tasks import catalogue
from loopgauge.user.closing import read_closing
from loopgauge.user.matcher import matcher_for
from loopgauge.user.simulated import SimulatedUser
from loopgauge.workspaces.kinds import history_of

_SEEN = Observation(text="FAIL merge([1], [2])", ok=False, turns_left=9)
_ADDRESS = "http://127.0.0.1:1"  # never dialled: `_answering` stands in for the transport


@functools.cache
def _task(workspace=None):
    return catalogue.load("loop-001").played_in(workspace)


def _played(task, *turns):
    return Trajectory(
        task_id=task.task_id, task_hash="", seed=0, intent=task.intent(0), turns=turns
    )


def _turn(number=1, observation=_SEEN, **fields):
    return Turn(number=number, observation=observation, **fields)


def _storable(record):
    assert type(record).model_validate_json(record.model_dump_json()) == record


def _show(played, result):
    show_episode(Console(file=io.StringIO(), width=120), "fuzz", played, result)


def reply(text, arguments, name):
    """An action as text, and as a tool call."""
    call = ToolCall(id="1", name=name, arguments=arguments)
    for sent in (text, ModelReply(text=text, tool_calls=(call,), cut_off=len(name) == 1)):
        parsed = parse(sent)
        assert bool(parsed.action) != bool(parsed.problem)
        _storable(_turn(action=parsed.action, repairs=parsed.repairs))


def question(text, first, second):
    """Words for the user. An example call is found, but it is run only in `episode`."""
    task = _task()
    user = SimulatedUser(task, task.intent(0), matcher_for(task), lambda call: ("[]", []), set())
    sent = {"action": "offer_options", "question": text, "options": [first or "a", second or "b"]}
    if action := parse(sent).action:
        _storable(user.ask(action.question))
        _storable(user.hear_conflict(action.question))
        _storable(user.choose(action.question, action.options))
    stated = parse({"action": "submit", "assumptions": [text, *read_closing(text).assumptions]})
    claims.assumptions(task, _played(task, _turn(action=stated.action)), Grade())


def code(broken, mended, cause):
    """The metrics, on made-up verdicts: the first code raised, and the second mended that."""
    actions = [
        parse({"action": "run_code", "code": source, "diagnosis": cause}).action
        for source in (broken, mended)
    ]
    if None in actions:
        return
    old, new = (action.code for action in actions)
    line = old.count("\n") or 1
    results = CellResult(crash=_crash(("<turn 1>", line + 1), ("<turn 1>", line))), CellResult()
    cells = [
        Cell(turn=n, code=c, result=r) for n, c, r in zip((1, 2), (old, new), results, strict=True)
    ]
    _score(_task(), *(_turn(c.turn, action=a, cell=c) for a, c in zip(actions, cells, strict=True)))
    run = ProgramRun(crashes={"": _crash(("solution.py", line))}, until=())
    files = None, File.of(old), File.of(new)
    changes = [(Change(path="solution.py", old=files[n], new=files[n + 1]),) for n in (0, 1)]
    told = parse({"action": "run_tests", "diagnosis": cause}).action
    _score(
        _task("files"),
        _turn(1, changes=changes[0], runs=(run,)),
        _turn(2, action=told, changes=changes[1]),
    )


def _crash(*frames):
    return Crash(type="TypeError", message="merge", frames=frames)


def _score(task, *turns):
    played, versions = _played(task, *turns), []
    for version, _ in history_of(task, played).candidates():
        passed = version.turn == len(turns)
        checks = dict.fromkeys(task.checks, Verdict(passed=passed, symptom="TypeError"))
        follows = {} if passed else {"dedupe": "unique"}
        versions.append(version.model_copy(update={"checks": checks, "follows": follows}))
    result = score(task, played, facts_of(task, played, Grade(versions=tuple(versions))))
    Result.model_validate_json(result.model_dump_json())
    if task.workspace_kind == "files":
        _show(played, result)


def _body(wire, text, name, arguments, stream):
    """A well-formed reply. A server that parses arguments passes on only a JSON object."""
    mark = {"the arguments": 0}
    as_text = wire in ("chat", "responses") or (wire == "messages" and stream)
    calls = ((name, mark),) * bool(name and (as_text or _is_object(arguments)))
    if wire == "ollama":
        made = [{"function": {"name": name, "arguments": mark}} for _ in calls]
        body = json.dumps({"message": {"content": text, "tool_calls": made}, "done": True})
    else:
        request = {"stream": stream, "stream_options": True}
        pieces = wire_replies.written(ROUTES[wire], request, wire_replies.Reply(text, calls))[1]
        body = b"".join(pieces).decode()
    if as_text:
        return body.replace(json.dumps(json.dumps(mark)), json.dumps(arguments)).encode()
    one_line = arguments.replace("\n", " ").replace("\r", " ")
    return body.replace(json.dumps(mark), one_line).encode("utf-8", "replace")


def _is_object(text):
    try:
        return isinstance(json.loads(text, parse_int=str), dict)
    except RecursionError:
        return text.startswith("{")
    except ValueError:
        return False


@contextlib.contextmanager
def _answering(transport, body):
    def send(url, request, *rest):
        json.dumps(request, allow_nan=False)
        return HttpReply(200, {}, body)

    with (
        mock.patch.object(transport, "send", send),
        mock.patch("loopgauge.models.remote.wait_after", return_value=None),
    ):
        yield


@functools.cache
def _provider(kind):
    return gateway.Provider(f"{kind}/fuzz", _ADDRESS, Settings(max_tokens=99), None, 1)


@functools.cache
def _model(wire):
    return RemoteModel("x/fuzz", _provider("openai").endpoint, Dialect(wire), Settings(), 1)


def model(text, arguments, name):
    """Two built-in agents, on a model that always gives this reply, in a format drawn from it."""
    size = len(text) + len(arguments)
    wire = list(WIRES)[size % len(WIRES)]
    agents_on(wire, text, arguments, name, stream=size % 8 < 4)


def agents_on(wire, text, arguments, name, stream=False):
    remote, actions = _model(wire), _task().actions
    with _answering(remote._transport, _body(wire, text, name, arguments, stream)):
        for agent, turns in ((React(remote), 2), (Reflect(remote), 3)):
            seen = _SEEN.model_copy(update={"actions": actions})
            for _ in range(turns):
                sent = agent.act(seen)
                Turn.model_validate_json(
                    _turn(action=parse(sent).action, reply=sent).model_dump_json()
                )
    Memory.model_validate_json(agent.memory.model_dump_json())


ROUTES = {
    "chat": "/v1/chat/completions",
    "responses": "/v1/responses",
    "messages": "/v1/messages",
    "gemini": "/v1beta/models/m:generateContent",
}
_KINDS = {"chat": "openai", "responses": "openai", "messages": "anthropic", "gemini": "gemini"}


def request(head, body, arguments):
    """A confined agent's request, through the gateway, and the turn that is made of its reply."""
    wire = next((wire for wire, route in ROUTES.items() if route[-9:] in head), "chat")
    provider, connections = _provider(_KINDS[wire]), Connections()
    data = body.encode("utf-8", "replace")
    start = f"{head}\r\ncontent-length: {len(data)}\r\n\r\n".encode("utf-8", "replace")
    for sent in connections.receive(0, start + data):
        try:
            call, heard = admit(sent, provider, provider_tools=False)
        except Refusal as refusal:
            connections.refuse(0, refusal.status, str(refusal))
            continue
        answer = _body(call.wire, body, "exec_command", arguments, stream=False)
        with _answering(provider._transports[call.wire], answer):
            _, said, fault, _ = provider._try(call, lambda part: None)
        assert not fault or fault.cause == "malformed_call", fault
        if said:
            action = action_of(said, take_results(said, heard), PROGRAMS["codex"])
            _storable(_turn(action=action, reply=said.model_copy(update={"heard": tuple(heard)})))


def _stays_inside(sent):
    """The sandbox has tests of its own. Here, nothing is to depend on its holding."""
    path = getattr(parse(sent).action, "path", "")
    return not posixpath.normpath(path).startswith(("/", "..", "~"))


def play(task, workspace, actions):
    """A whole episode in the real sandbox, which is then stored, read back, shown and exported."""
    loaded, key = catalogue.load(task).played_in(workspace), Key(task, 0, 0)
    with (
        tempfile.TemporaryDirectory() as folder,
        Store(Path(folder), write=True, create=True) as store,
        loopgauge.Env(task, workspace=workspace) as env,
    ):
        store.plan(RunConfig(agent="script:fuzz"), [loaded], [key])
        env.reset()
        store.save(key, env.trajectory)
        for action in filter(_stays_inside, actions):
            env.step(action)
            store.save(key, env.trajectory)
        result = env.result()
        assert result.outcome != "error", result.notes
        store.save(key, env.trajectory)
        store.finish(key, None, result)
        assert store.trajectory(key) == env.trajectory and store.result(key) == result
        _show(store.trajectory(key), result)
        runs = {"fuzz": read_run(Path(folder))}
        "".join(page.report(runs, {"fuzz": summarise(runs["fuzz"])}, "en")).encode()
        as_csv(runs)
        json.dumps(
            [*training.export([Path(folder)], "chat", None, -1)], ensure_ascii=False
        ).encode()
    return result


def notebook(source, words, sent):
    """An episode in a notebook: code, tests, the linter, a question, and any action."""
    notes = {"diagnosis": words, "assumptions": [words]}
    actions = [
        {"action": "run_code", "code": source},
        {"action": "run_tests"},
        {"action": "run_linter", **notes},
        {"action": "ask_clarification", "question": words},
        sent,
        {"action": "submit", "code": "def merge(x, y):\n    return x + y\n"},
    ]
    play("loop-001", None, actions)


def files(source, path, sent):
    """An episode in files: a solution, a file of any name, any action, and the linter."""
    action = parse(sent).action
    if action and action.action == "run_shell" and sent not in COMMANDS:
        sent = COMMANDS[len(sent) % len(COMMANDS)]  # a mutated command could be anything
    actions = [
        {"action": "write_file", "path": "solution.py", "content": source},
        {"action": "write_file", "path": path, "content": source},
        sent,
        {"action": "run_shell", "command": "python solution.py"},
        {"action": "run_linter", "diagnosis": {"file": path, "cause": source}},
    ]
    play("loop-001", "files", actions)
