"""A bad line on loopback: it delays every byte, of pages and of sockets, and can lose an answer."""

import itertools
import socket
import threading
import time
from contextlib import suppress
from queue import SimpleQueue

from tests.harness.process import PATIENCE


class SlowProxy:
    """`with SlowProxy(site) as line:` has a site's `url`, `ws_url` and `port`, so use it in its place.

    `latency` is the seconds that a round trip gains, and may be changed at any time. Given several
    sites, each new connection goes to the next.
    """

    def __init__(self, *sites, latency=0.3):
        self.latency = latency
        self._ports = itertools.cycle([site.port for site in sites])
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.ws_url = f"ws://127.0.0.1:{self.port}"
        self._to_swallow, self._sockets = {}, set()

    def swallow(self, request_start="POST "):
        """The next request that starts so reaches the site, but its answer never comes back.

        Gives a function that waits until the site has answered. The connection stays open until `cut`.
        """
        answered = self._to_swallow[request_start.encode()] = threading.Event()

        def wait():
            assert answered.wait(PATIENCE), f"The site answered no {request_start!r}."

        return wait

    def cut(self):
        """Break every connection that is open now."""
        for end in list(self._sockets):
            _shut(end)

    def __enter__(self):
        self._accepting = _in_thread(self._accept)
        return self

    def __exit__(self, *error):
        _shut(self._listener)
        self._accepting.join(1)
        self._listener.close()
        self.cut()

    def _accept(self):
        with suppress(OSError):
            while True:
                _in_thread(self._connect, self._listener.accept()[0], next(self._ports))

    def _connect(self, client, port):
        lost = None

        def request(data):
            nonlocal lost
            for start in list(self._to_swallow):
                if data.startswith(start):
                    lost = self._to_swallow.pop(start, None)
            return data

        def answer(data):
            if lost:
                lost.set()
            return b"" if lost else data

        with suppress(OSError), client, socket.create_connection(("127.0.0.1", port)) as server:
            self._sockets |= {client, server}
            upward = _in_thread(self._carry, client, server, request)
            self._carry(server, client, answer)
            upward.join()
            self._sockets -= {client, server}

    def _carry(self, source, target, passes):
        """One direction. Bytes keep their order, and a close arrives after them, as late as they do."""
        on_the_way = SimpleQueue()

        def deliver():
            with suppress(OSError):
                while True:
                    due, data = on_the_way.get()
                    time.sleep(max(0, due - time.monotonic()))
                    if data is None:
                        break
                    target.sendall(data)
            _shut(target)

        delivering = _in_thread(deliver)
        with suppress(OSError):
            target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                on_the_way.put((time.monotonic() + self.latency / 2, passes(data)))
        on_the_way.put((time.monotonic() + self.latency / 2, None))
        delivering.join()


def _in_thread(work, *args):
    thread = threading.Thread(target=work, args=args, daemon=True)
    thread.start()
    return thread


def _shut(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
