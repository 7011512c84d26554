"""This process's rooms, and the heartbeat that renews its lease and makes up for lost news."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable

from django.db.models import OuterRef, Subquery

from games.live import database
from games.live.room import Room, Socket
from games.models import Connection, LogEntry, Table
from games.tables import broadcast, leases, presence

logger = logging.getLogger(__name__)

_rooms: dict[int, Room] = {}
_holders: Counter[int] = Counter()
_closed_connections: set[int] = set()
_tasks: list[asyncio.Task[None]] = []
_leased = False


async def start() -> None:
    """Called by every socket; the first starts the heartbeat."""
    global _leased
    if not _tasks:
        broadcast.send_from(asyncio.get_running_loop())
        _tasks.extend(asyncio.create_task(_repeat(beat)) for beat in (_renew_lease, _catch_up))
    if not _leased:
        await _renew_lease()
        _leased = True


def hold(table_id: int) -> Room:
    _holders[table_id] += 1
    if table_id not in _rooms:
        _rooms[table_id] = Room(table_id)
    return _rooms[table_id]


async def release(room: Room, socket: Socket) -> None:
    if socket in room.sockets:
        room.sockets.remove(socket)
    _holders[room.table_id] -= 1
    if not _holders[room.table_id]:
        del _holders[room.table_id]
        _rooms.pop(room.table_id).close()
    if socket.connection_id:
        try:
            await _disconnect({socket.connection_id})
        except database.Unavailable:
            _closed_connections.add(socket.connection_id)


async def _disconnect(connection_ids: set[int]) -> None:
    await database.for_tables(presence.disconnect, Connection.objects.filter(pk__in=connection_ids))


async def _repeat(beat: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(leases.RENEW_EVERY)
        try:
            await beat()
        except Exception as error:
            logger.warning("A heartbeat failed, and will be tried again: %r", error)


async def _renew_lease() -> None:
    await database.for_heartbeat(leases.renew)


async def _catch_up() -> None:
    if closed := _closed_connections.copy():
        await _disconnect(closed)
        _closed_connections.difference_update(closed)
    if rooms := [room for room in _rooms.values() if room.sockets]:
        versions = await database.for_heartbeat(_versions)
        # A table that is missing has had its connections deleted.
        stale = [
            room for room in rooms if room.table_id not in versions or room.lags(*versions[room.table_id])
        ]
        await asyncio.gather(*(room.refresh() for room in stale if room.sockets))


def _versions() -> dict[int, tuple[int, int | None]]:
    """Of each table with a socket here: its version, and its match's."""
    head = LogEntry.objects.filter(match=OuterRef("match")).order_by("-number").values("number")[:1]
    tables = Table.objects.filter(pk__in=Connection.objects.filter(process=leases.PROCESS_ID).values("table"))
    return {pk: (version, last) for pk, version, last in tables.values_list("pk", "version", Subquery(head))}
