"""News of every table, for every web process. It holds no hidden card, and it may get lost:
web processes also compare versions with the database."""

import asyncio
import logging
import threading
from collections import deque

import msgspec
from channels.layers import get_channel_layer

from games.protocol.outgoing import Reaction
from games.tables.live_match import Logged
from games.tables.policy.state import TableState

GROUP = "tables"
SEND_TIMEOUT = 2
# The layer sends one message a round trip, so a busy process sends all its news of these seconds as one.
GATHER_FOR = 0.01
# For the process that took a move to show it to its own sockets first.
HEAD_START = 0.002

logger = logging.getLogger(__name__)


class NewEntries(msgspec.Struct, tag=True):
    match: str
    entries: list[Logged]


class TableChanged(msgspec.Struct, tag=True):
    table: TableState


class Disconnected(msgspec.Struct, tag=True):
    connections: list[int]


News = NewEntries | TableChanged | Disconnected | Reaction
decode = msgspec.msgpack.Decoder(list[tuple[int, News]]).decode


class Outbox:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._waiting: deque[tuple[int, News]] = deque()
        self._sending = threading.Lock()

    def add(self, table_id: int, news: News) -> None:
        self._waiting.append((table_id, news))
        self._start_sending()

    def _start_sending(self) -> None:
        if self._waiting and self._sending.acquire(blocking=False):
            asyncio.run_coroutine_threadsafe(self._send_all(), self._loop)

    async def _send_all(self) -> None:
        await asyncio.sleep(HEAD_START)
        while batch := [self._waiting.popleft() for _ in range(len(self._waiting))]:
            message = {"type": "news", "news": msgspec.msgpack.encode(batch)}
            try:
                async with asyncio.timeout(SEND_TIMEOUT):
                    await get_channel_layer().group_send(GROUP, message)
            except Exception as error:
                logger.warning("Could not broadcast: %r", error)
                await asyncio.sleep(1)
            await asyncio.sleep(GATHER_FOR)
        self._sending.release()
        self._start_sending()


_outbox: Outbox | None = None
_outbox_lock = threading.Lock()


def send_from(loop: asyncio.AbstractEventLoop) -> Outbox:
    """A web process sends from its server's loop."""
    global _outbox
    _outbox = Outbox(loop)
    return _outbox


def send(table_id: int, news: News) -> None:
    """Returns at once, from any thread."""
    with _outbox_lock:
        outbox = _outbox or send_from(_own_loop())
    outbox.add(table_id, news)


def _own_loop() -> asyncio.AbstractEventLoop:
    # A loop for each send, as async_to_sync makes, would open a Redis connection for each.
    loop = asyncio.new_event_loop()
    # Here, not in the thread: a command that ends while a daemon thread imports the layer's Rust code aborts.
    get_channel_layer()
    threading.Thread(target=loop.run_forever, name="broadcast", daemon=True).start()
    return loop
