"""Process 1 of a container: supervises one kernel there, on orders from standard input."""

import json
import os
import sys

from . import linux, wire
from .launcher import ForkServer


def main(limits: list[int]) -> None:
    linux.prctl(linux.PR_SET_DUMPABLE, 0)  # keeps the kernel away from our pipes in /proc
    process = ForkServer("container").spawn(wire.Limits(*limits))
    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    result, frame = None, b""
    while True:
        replies.write(wire.pack(json.dumps(result).encode() + b"\n" + frame))
        replies.flush()
        try:
            head, _, frame = wire.read_frame(requests.read).partition(b"\n")
        except EOFError:
            os._exit(0)  # the container ends with us
        method, *arguments = json.loads(head)
        if method == "exchange":
            frame, *result = process.exchange(frame)
        else:
            result = getattr(process, method)(*arguments)
