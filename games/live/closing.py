"""Sockets that have closed. Their rows are marked at once, and deleted when a reload would have been back."""

import asyncio
import time
from contextlib import suppress

from games.live import database, rooms
from games.live.room import Room
from games.tables import presence

RELOAD_SECONDS = 1

_unmarked: list[int] = []
_marking: asyncio.Task[None] | None = None
_closed: dict[int, tuple[float, Room]] = {}


def on_socket_closed(connection_id: int, room: Room) -> None:
    global _marking
    _closed[connection_id] = (time.monotonic(), room)
    _unmarked.append(connection_id)
    if _marking is None or _marking.done():
        _marking = asyncio.create_task(_mark())


async def _mark() -> None:
    """Those that close while the database is busy go in one batch."""
    while batch := _unmarked.copy():
        _unmarked.clear()
        with suppress(*database.Unavailable):  # they are deleted soon in any case
            await database.for_tables(presence.mark_closed, batch)


async def delete_connections() -> None:
    long_ago = time.monotonic() - RELOAD_SECONDS
    if due := [connection_id for connection_id, (at, _) in _closed.items() if at < long_ago]:
        await database.for_tables(presence.delete_closed, due)
        for connection_id in due:
            rooms.release(_closed.pop(connection_id)[1])
