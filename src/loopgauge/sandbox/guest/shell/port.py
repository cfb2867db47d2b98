"""A port on the shell's loopback whose bytes go to the host, over the supervisor's own channel."""

import contextlib
import itertools
import select
import socket

_MOST_CONNECTIONS, _MOST_AT_ONCE = 64, 8 << 20
# A connection's number and a count of its bytes in the body. A count of -1 ends the connection.
Pieces = list[tuple[int, int]]


class _Connection:
    def __init__(self, number: int, own: socket.socket) -> None:
        self.number, self.socket = number, own
        self.unsent = bytearray()
        self.closing = False


class Port:
    """Nothing is read unless the host is asking, so a flood only waits in the system's buffers."""

    def __init__(self) -> None:
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=_MOST_CONNECTIONS)
        self._listener.setblocking(False)
        self.number: int = self._listener.getsockname()[1]
        self._poll = select.epoll()
        self._poll.register(self._listener, select.EPOLLIN)
        self._open: dict[int, _Connection] = {}
        self._numbers = itertools.count()

    def fileno(self) -> int:
        """Readable when `receive` has something to do."""
        return self._poll.fileno()

    def send(self, pieces: Pieces, body: bytes) -> None:
        by_number, start = {each.number: each for each in self._open.values()}, 0
        for number, size in pieces:
            if connection := by_number.get(number):
                connection.unsent += body[start : start + max(size, 0)]
                connection.closing |= size < 0
            start += max(size, 0)
        for connection in by_number.values():
            self._flush(connection)

    def receive(self) -> tuple[Pieces, bytes]:
        pieces: Pieces = []
        body = bytearray()
        for descriptor, _ in self._poll.poll(0):
            if descriptor == self._listener.fileno():
                self._accept()
            elif (connection := self._open.get(descriptor)) and len(body) < _MOST_AT_ONCE:
                try:
                    data = connection.socket.recv(1 << 20)
                except BlockingIOError:
                    self._flush(connection)
                    continue
                except OSError:
                    data = b""
                pieces.append((connection.number, len(data) or -1))
                body += data
                if not data:
                    self._close(connection)
        return pieces, bytes(body)

    def hang_up(self) -> None:
        with contextlib.suppress(OSError):
            while True:
                self._listener.accept()[0].close()
        for connection in list(self._open.values()):
            self._close(connection)

    def _accept(self) -> None:
        with contextlib.suppress(OSError):
            own = self._listener.accept()[0]
            if len(self._open) >= _MOST_CONNECTIONS:
                own.close()
                return
            own.setblocking(False)
            own.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._open[own.fileno()] = _Connection(next(self._numbers), own)
            self._poll.register(own, select.EPOLLIN)

    def _flush(self, connection: _Connection) -> None:
        try:
            while connection.unsent:
                sent = connection.socket.send(connection.unsent, socket.MSG_NOSIGNAL)
                del connection.unsent[:sent]
        except BlockingIOError:
            pass
        except OSError:  # the next read finds it closed, and says so
            connection.unsent.clear()
        if connection.closing and not connection.unsent:
            self._close(connection)
        else:
            wanted = select.EPOLLIN | (select.EPOLLOUT if connection.unsent else 0)
            self._poll.modify(connection.socket, wanted)

    def _close(self, connection: _Connection) -> None:
        del self._open[connection.socket.fileno()]
        self._poll.unregister(connection.socket)
        connection.socket.close()
