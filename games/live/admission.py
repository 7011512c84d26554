"""Letting a socket in to a table, and seeing it out."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from games.live import database, rooms
from games.live.room import Room
from games.tables.changes import no_table
from games.tables.hosting import codes
from games.tables.people import presence

# Served all at once, a whole crowd would wait as long as the last of it.
AT_ONCE = 4

_turnstile = asyncio.Semaphore(AT_ONCE)
_waiting_since: dict[object, float] = {}  # oldest first
_gone: dict[int, Room] = {}


async def find_table(code: str, user_id: int | None, address: str) -> int:
    found = await database.for_tables(codes.look_up, code, user_id)
    if not found.is_member:
        # On neither the event loop nor a database thread, since Redis may be frozen.
        await asyncio.to_thread(codes.count_guess, found, address)
    if found.table is None:
        raise no_table()
    return found.table.pk


@asynccontextmanager
async def in_turn() -> AsyncIterator[None]:
    ticket = object()
    _waiting_since[ticket] = time.monotonic()
    try:
        async with _turnstile:
            yield
    finally:
        del _waiting_since[ticket]


def longest_wait() -> float:
    now = time.monotonic()
    return now - next(iter(_waiting_since.values()), now)


def see_out(connection_id: int, room: Room) -> None:
    """The heartbeat does the rest. Someone who only reloads is back by then, and finds the room as it was."""
    _gone[connection_id] = room


async def sign_off_the_gone() -> None:
    # While a crowd is waiting to come in, it is most likely the one that has just gone.
    if len(_gone) > 4 * len(_waiting_since):
        gone = set(_gone)
        await database.for_tables(presence.sign_off, gone)
        for connection_id in gone:
            rooms.release(_gone.pop(connection_id))
