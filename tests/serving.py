"""A real `loopgauge serve`, in a process of its own."""

import json
import os
import subprocess
import sys
import urllib.error
import urllib.request

TOKEN = "sesame"


class Server:
    def __init__(self, *options):
        self.options, self.port = options, 0
        self.start()

    def start(self):
        """After the first start, on the same port."""
        command = [sys.executable, "-m", "loopgauge", "serve", f"--port={self.port}", *self.options]
        environment = os.environ | {"LOOPGAUGE_TOKEN": TOKEN}
        self.process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)
        self.url = self.process.stdout.readline().split()[-1]
        self.port = int(self.url.rpartition(":")[2])
        self.link = [self.process.stdout.readline() for _ in range(2)][-1].split()[-1]

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *details):
        if self.process.poll() is None:
            self.process.terminate()
            try:
                self.process.communicate(timeout=20)
            except subprocess.TimeoutExpired:
                self.kill()
                raise


def request(url, body=None, method=None, **headers):
    headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json", **headers}
    data = json.dumps(body).encode() if isinstance(body, dict) else body
    try:
        reply = urllib.request.urlopen(urllib.request.Request(url, data, headers, method=method))
    except urllib.error.HTTPError as refusal:
        reply = refusal
    with reply:
        return reply.status, json.loads(reply.read() or "null")
