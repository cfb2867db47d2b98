"""The fork server: a clean, warm Python that forks one kernel for each request.

Its children inherit its memory, so it is never told of a task, a check or a key.
"""

import contextlib
import gc
import importlib
import json
import os
import signal
import socket
import sys
from typing import NoReturn

from . import folders, heap
from .jail import linux
from .jail.kernel import Jail
from .wire import Limits
from .worker import CONTROL, Worker, prepare

# Imported once here, they cost a kernel neither time nor private memory.
_WARM = ("bisect", "copy", "dataclasses", "datetime", "decimal", "heapq", "string", "typing")


def main(tier: str, base: str, packages: str, *private: str) -> None:
    """Serve requests on standard input, a socket, until the host closes it or dies."""
    host = socket.socket(fileno=os.dup2(0, CONTROL))  # each worker puts its own socket there
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.umask(0o022)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    for name in _WARM:
        importlib.import_module(name)
    worker = prepare()
    if packages:
        sys.path.append(packages)  # the jail shows what is on this path, read-only
    try:
        jail = Jail(tier, base, list(private))
    except OSError as error:
        host.send(str(error).encode())
        return
    gc.collect()
    _plugs = heap.plug_holes()
    gc.freeze()  # a collection would write to, and so copy, every inherited page
    host.send(b"ready")
    kernels: dict[str, int] = {}
    try:
        _serve(host, jail, worker, kernels)
    finally:
        for pid in kernels.values():
            _kill(pid)
        if base:
            folders.remove(base)


def _serve(host: socket.socket, jail: Jail, worker: Worker, kernels: dict[str, int]) -> None:
    dying: list[int] = []
    while True:
        message, descriptors, _, _ = socket.recv_fds(host, 4096, 3)
        if not message:
            return
        name, folder, limits = json.loads(message)
        if descriptors:
            try:
                pid = jail.fork()
                if pid == 0:
                    _kernel(jail, worker, descriptors, folder, Limits(*limits))
                kernels[name] = pid
            except OSError as error:
                with contextlib.suppress(OSError):
                    os.write(descriptors[1], str(error).encode())
            for descriptor in descriptors:
                os.close(descriptor)
        elif name in kernels:
            # A kernel is reaped only once the host lets go of it, so until then its pid cannot
            # pass to a stranger whom the host would signal.
            dying.append(kernels.pop(name))
            _kill(dying[-1])
            dying = [pid for pid in dying if not os.waitpid(pid, os.WNOHANG)[0]]


def _kill(pid: int) -> None:
    with contextlib.suppress(OSError):
        os.killpg(pid, signal.SIGKILL)


def _kernel(
    jail: Jail, worker: Worker, descriptors: list[int], folder: str, limits: Limits
) -> NoReturn:
    """A kernel's first process: it starts the worker, then only reports how each process ends.

    It runs no outside code, and does as little as it can, since each page it touches is copied.
    """
    control, status, output = descriptors
    try:
        os.setpgid(0, 0)
        jail.adopt_orphans()
        if linux.fork() == 0:
            jail.enter(folder, limits)
            os.write(status, b"%d" % os.getpid())
            os.dup2(output, 1)
            os.dup2(output, 2)
            os.dup2(control, CONTROL, inheritable=False)
            os.closerange(CONTROL + 1, 1 << 16)
            worker.serve()
        os.closerange(0, status)
        os.closerange(status + 1, 1 << 16)
        while True:
            os.write(status, b"%d %d" % os.wait())
    except ChildProcessError:
        pass
    except OSError as error:
        os.write(status, str(error).encode())
    finally:
        os._exit(0)
