"""A loopback server in place of a model: it waits, then plays the workload's next action."""

import asyncio
import contextlib
import itertools
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from workload import CHECKS, REFERENCE, VISIBLE, actions

GOOD = "def merge(x, y): return list({*x, *y} - {None})"
SLOW = "def merge(x, y):\n z = x + y\n return [v for i, v in enumerate(z) if v is not None"
SLOW += " and z.index(v) == i]"
_episodes = itertools.count()


def next_action(messages: list[dict]) -> dict:
    said = [message["content"] for message in messages if message["role"] == "assistant"]
    if "merge" in messages[1]["content"]:
        return {"action": "submit", "code": GOOD}
    number = int(re.search(r"start = (\d+)", said[0])[1]) if said else next(_episodes)
    return actions(number)[len(said)]


async def serve(delay: float) -> None:
    async def converse(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.suppress(asyncio.IncompleteReadError, ConnectionError):
            while head := await reader.readuntil(b"\r\n\r\n"):
                size = int(re.search(rb"content-length: (\d+)", head.lower())[1])
                request = json.loads(await reader.readexactly(size))
                action = next_action(request["messages"])
                if request["model"] == "quadratic":
                    action["code"] = SLOW
                await asyncio.sleep(delay)
                usage = {"prompt_tokens": len(request["messages"]), "completion_tokens": 1}
                choice = {"message": {"content": json.dumps(action)}, "finish_reason": "stop"}
                body = json.dumps({"choices": [choice], "usage": usage}).encode()
                writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%b" % (len(body), body))

    server = await asyncio.start_server(converse, "127.0.0.1", 0, backlog=1024)
    print(server.sockets[0].getsockname()[1], flush=True)
    await asyncio.sleep(3600)


def write_task(folder: Path) -> Path:
    task = {"task_id": "total", "description": "Write total(rows).", "entry_points": ["total"]}
    task["visible_tests"] = [f"total({rows!r})" for rows in VISIBLE]
    (folder / "task").mkdir()
    files = {"task.json": json.dumps(task), "reference.py": REFERENCE, "checks.py": CHECKS}
    for name, text in files.items():
        (folder / "task" / name).write_text(text)
    return folder / "task"


@contextlib.contextmanager
def run_command(folder: Path, delay: float) -> Iterator[list[str]]:
    """Writes the workload's task to `folder/task`, and gives `loopgauge run` on this server."""
    write_task(folder)
    with subprocess.Popen([sys.executable, __file__, str(delay)], stdout=subprocess.PIPE) as server:
        try:
            url = f"http://127.0.0.1:{int(server.stdout.readline())}/v1"
            run = [sys.executable, "-m", "loopgauge", "run", "--json", "--mode=text"]
            yield [*run, "--model=openai/scripted", f"--base-url={url}"]
        finally:
            server.kill()


if __name__ == "__main__":
    asyncio.run(serve(float(sys.argv[1])))
