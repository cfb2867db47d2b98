"""A client through which a person or a model plays tasks of `loopgauge serve`, one by one.

    python benchmarks/play.py setup DIR --url URL --token TOKEN --seed N TASK...
    DIR/play next
    DIR/play act <<'END'
    {"action": "write_file", "path": "notes.txt", "thought": "Why I do this."}
    @@ content
    A field's text, with no escapes, up to the next line with @@.
    END

The player sees what any agent sees, and no score. Only the standard library is needed.
"""

import argparse
import json
import re
import shlex
import sys
import urllib.error
import urllib.request
from pathlib import Path


def setup(folder, options):
    folder.mkdir(parents=True)
    state = {"url": options.url, "token": options.token, "seed": options.seed}
    save(folder, {**state, "tasks": options.tasks, "episode": None})
    script = folder / "client.py"
    script.write_bytes(Path(__file__).read_bytes())
    python, client, here = (shlex.quote(str(p)) for p in (sys.executable, script, folder))
    (folder / "play").write_text(f'#!/bin/sh\nexec {python} -I -S {client} "$1" {here}\n')
    (folder / "play").chmod(0o755)


def save(folder, state):
    (folder / "state.json").write_text(json.dumps(state), "utf-8")


def post(state, path, body):
    headers = {"Authorization": f"Bearer {state['token']}", "Content-Type": "application/json"}
    url = f"{state['url']}/api/v1/{path}"
    try:
        with urllib.request.urlopen(
            urllib.request.Request(url, json.dumps(body).encode(), headers), timeout=590
        ) as reply:
            return json.load(reply)
    except urllib.error.HTTPError as error:
        sys.exit(f"The server refused it: {error.read().decode()}")


def start_next(folder, state):
    if state["episode"]:
        sys.exit("The current task has not ended yet.")
    if not state["tasks"]:
        sys.exit("There are no more tasks.")
    task, *rest = state["tasks"]
    started = post(state, "episodes", {"task_id": task, "seed": state["seed"]})
    save(folder, {**state, "tasks": rest, "episode": started["id"]})
    print(started["observation"]["text"])


def act(folder, state):
    if not state["episode"]:
        sys.exit("No task is open. Use `next`.")
    head, *fields = re.split(r"^@@ (\w+)\n", sys.stdin.read(), flags=re.M)
    try:
        action = json.loads(head, strict=False)
    except ValueError as error:
        sys.exit(f"Nothing was sent, as the action cannot be read: {error}")
    action |= dict(zip(fields[::2], fields[1::2], strict=True))
    seen = post(state, f"episodes/{state['episode']}/actions", action)
    print(seen["text"])
    if seen["done"]:
        save(folder, {**state, "episode": None})
        print(f"[This task has ended. {len(state['tasks'])} more.]")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("command", choices=("setup", "next", "act"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("tasks", nargs="*")
    parser.add_argument("--url", default="http://127.0.0.1:8765")
    parser.add_argument("--token")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_intermixed_args()
    folder = options.folder.resolve()
    if options.command == "setup":
        setup(folder, options)
    else:
        state = json.loads((folder / "state.json").read_text("utf-8"))
        {"next": start_next, "act": act}[options.command](folder, state)
