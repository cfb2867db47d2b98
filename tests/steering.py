"""A workbench task over HTTP, whose model thinks until the test gives it a reply."""

import io
import json
import queue
import subprocess
import urllib.request
import zipfile
from pathlib import Path
from urllib.parse import quote

from fake_provider import calls, says
from helpers import eventually
from serving import TOKEN, request

OPTIONS = [
    {"approach": "Use a loop.", "code": "for _ in range(2):\n    total += n"},
    {"approach": "Add n to itself.", "code": "return n + n"},
]
PLAN, ACCOUNT = "先写，再测试。", "solution.py: doubles n, as you asked."


def writes(content, path="solution.py"):
    return calls("write_file", {"path": path, "content": content})


def shell(command):
    return calls("run_shell", {"command": command})


def git(folder, *arguments, **more):
    who = ["-c", "user.name=t", "-c", "user.email=t@localhost"]
    return subprocess.run(["git", "-C", folder, *who, *arguments], check=True, **more)


def lay(folder, files):
    for name, content in files.items():
        (path := Path(folder, name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(folder)


class QueuedModel:
    def __init__(self, provider):
        self.replies, self.prompts = queue.Queue(), []
        provider.answer = self._answer

    def _answer(self, request):
        text = request["messages"][-1]["content"]
        if "tools" in request:
            self.prompts.append(text)
            return self.replies.get(timeout=60)
        if "keeps coming back" in text:
            return says(json.dumps({"options": OPTIONS}))
        return says(ACCOUNT if "handing this over" in text else PLAN)

    def acts(self, *replies):
        for reply in replies:
            self.replies.put(reply)

    def forget(self):
        """Requests that were given up must not take the next replies."""
        self.replies = queue.Queue()

    def was_told(self, text):
        return eventually(lambda: self.prompts and text in self.prompts[-1])


class Steered:
    def __init__(self, server, **task):
        self.server = server
        fields = {"description": "Write f(n), which doubles n.", "model": "openai/fake", **task}
        self.status, self.answer = request(f"{server.url}/api/page/workbench", fields)
        self.name = self.answer.get("name")
        self.url = f"{server.url}/api/page/workbench/{self.name}"

    def do(self, do, **fields):
        status, answer = request(self.url, {"do": do, **fields})
        assert status == 204, answer

    def view(self):
        status, answer = request(self.url)
        assert status == 200, self.answer
        return answer

    def reaches(self, state, turns):
        def there():
            self.now = self.view()
            return (self.now["state"], len(self.now["episode"]["turns"])) == (state, turns)

        assert eventually(there), (self.now["problem"], self.now["state"], self.actions())
        return self.now

    def actions(self):
        return [turn["action"]["action"] for turn in self.view()["episode"]["turns"]]

    def get(self, what):
        sent = urllib.request.Request(
            f"{self.url}/{what}", None, {"Authorization": f"Bearer {TOKEN}"}
        )
        with urllib.request.urlopen(sent) as reply:
            return reply.read()

    def files(self):
        with zipfile.ZipFile(io.BytesIO(self.get("archive"))) as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    def opened(self, path):
        route = (
            f"{self.server.url}/api/page/file?run={self.name}&id=your-task:0:0&path={quote(path)}"
        )
        return request(route)[1]

    def edit(self, text, path="solution.py"):
        self.do("save", edits=[{"path": path, "text": text, "base": self.opened(path).get("id")}])

    def apply(self, **fields):
        turn = request(f"{self.url}/review")[1]["turn"]
        return request(f"{self.url}/apply", {"turn": turn, **fields})
