"""News for every process that has sockets at a table. It holds no hidden card, and may get lost:
web processes also compare versions with the database."""

import asyncio
import logging
import threading

import msgspec
from channels.layers import get_channel_layer

from games.tables.live_match import Logged

SEND_TIMEOUT = 2

logger = logging.getLogger(__name__)


class NewEntries(msgspec.Struct, tag=True):
    match: str
    entries: list[Logged]


class TableChanged(msgspec.Struct, tag=True):
    version: int


class Reaction(msgspec.Struct, tag="reaction"):
    member: int
    reaction: str


News = NewEntries | TableChanged | Reaction
decode = msgspec.msgpack.Decoder(News).decode

_loop: asyncio.AbstractEventLoop | None = None
_loop_lock = threading.Lock()


def group(table_id: int) -> str:
    return f"table.{table_id}"


def send_from(loop: asyncio.AbstractEventLoop) -> None:
    """A web process sends from its server's loop."""
    global _loop
    with _loop_lock:
        _loop = loop


def send(table_id: int, news: News) -> None:
    """Returns at once, from any thread."""
    asyncio.run_coroutine_threadsafe(_send(table_id, msgspec.msgpack.encode(news)), _sending_loop())


def _sending_loop() -> asyncio.AbstractEventLoop:
    # A loop for each send, as async_to_sync makes, would open a Redis connection for each.
    global _loop
    with _loop_lock:
        if _loop is None or _loop.is_closed():
            _loop = asyncio.new_event_loop()
            threading.Thread(target=_loop.run_forever, name="broadcast", daemon=True).start()
        return _loop


async def _send(table_id: int, news: bytes) -> None:
    try:
        async with asyncio.timeout(SEND_TIMEOUT):
            await get_channel_layer().group_send(group(table_id), {"type": "news", "news": news})
    except Exception as error:
        logger.warning("Could not broadcast to table %s: %r", table_id, error)
