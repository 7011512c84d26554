"""What a web process does for as long as it lives: hear the news, make up for lost news, renew its lease."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress

from channels.layers import get_channel_layer
from django.db import connection

from games.live import background, closing, database
from games.live.room import Room
from games.live.rooms import open_rooms
from games.models import WebProcess
from games.tables import broadcast, dispatcher, leases, sql

# Plain SQL: every table waits for Python while the ORM builds a query, and these run each second.
_OWN_CONNECTIONS = """
SELECT c.id, CASE WHEN c.id >= %s THEN (
    SELECT u.password FROM games_member m JOIN accounts_user u ON u.id = m.user_id AND u.is_active
    WHERE m.id = c.member_id AND EXISTS (SELECT 1 FROM django_session WHERE session_key = c.session_key)
) END FROM games_connection c WHERE c.process_id = %s
"""
_THEIR_VERSIONS = """
SELECT t.id, t.version, (SELECT MAX(number) FROM games_logentry WHERE match_id = t.match_id)
FROM games_table t WHERE t.id IN (SELECT table_id FROM games_connection WHERE process_id = %s)
"""
ROOMS_AT_ONCE = 25

logger = logging.getLogger(__name__)

_tasks: set[asyncio.Task[None]] = set()
_leased = False


async def start() -> None:
    """Called by every socket; the first starts the heartbeat."""
    global _leased
    if not _tasks:
        broadcast.send_from(asyncio.get_running_loop())
        jobs = (_listen, _renew_lease, _catch_up, closing.notice_the_gone)
        _tasks.update(asyncio.create_task(_repeat(job)) for job in jobs)
    if not _leased:
        await _renew_lease()
        _leased = True


async def _repeat(job: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await job()
        except Exception as error:
            logger.warning("%s failed, and will be tried again: %r", job.__name__, error)
        await asyncio.sleep(leases.RENEW_EVERY)


async def _listen() -> None:
    layer = get_channel_layer()
    channel = await layer.new_channel()
    try:
        await layer.group_add(broadcast.GROUP, channel)
        while True:
            await _pass_on(broadcast.decode((await layer.receive(channel))["news"]))
    finally:
        await layer.group_discard(broadcast.GROUP, channel)


async def _pass_on(batch: list[tuple[int, broadcast.News]]) -> None:
    for table_id, news in batch:
        if room := open_rooms.get(table_id):
            with _isolating(room):
                if not await room.take_news(news):
                    background.start(_refresh(room))  # so that its read holds up no other table's news


@contextmanager
def _isolating(room: Room) -> Iterator[None]:
    """One room's error must not stop the work for the others. A later beat tries it again."""
    try:
        yield
    except Exception as error:
        logger.error("Table %s could not be brought up to date: %s", room.table_id, type(error).__name__)


async def _refresh(room: Room) -> None:
    with _isolating(room), suppress(*database.Unavailable):
        await room.refresh()


async def _renew_lease() -> None:
    await database.for_heartbeat(leases.renew)


async def _catch_up() -> None:
    rooms = [room for room in open_rooms.values() if room.sockets]
    # Noted before the read, which may miss the row of a socket that opens during it.
    expected = {room: {socket.connection_id for socket in room.sockets} for room in rooms}
    new = [one for room in rooms for one in room.sockets if one.password_to_confirm is not None]
    passwords = {one.connection_id: one.password_to_confirm for one in new}
    connections, versions = await database.for_heartbeat(_read_own, passwords)
    for one in new:
        one.password_to_confirm = None
    for count, (room, ids) in enumerate(expected.items(), 1):
        if count % ROOMS_AT_ONCE == 0:
            await asyncio.sleep(0)  # Let waiting moves through.
        room.hang_up_on(ids - connections)
        with _isolating(room):
            await room.show_allowed()  # Some commands open up as time passes.
    behind = [room for room in rooms if room.lags(*versions.get(room.table_id, (0, None)))]
    await asyncio.gather(*(_refresh(room) for room in behind if room.sockets))
    if unsure := [room.table_id for room in rooms if room.needs_presence_check]:
        await database.for_tables(dispatcher.follow_up_each, unsure)
    await closing.delete_strays(connections)


def _read_own(new: dict[int, str | None]) -> tuple[set[int], dict[int, tuple[int, int | None]]]:
    """This process's connections and, of each of their tables, its version and its match's.

    A log-in that ends closes the connections that are stored by then, and so misses one that is opening.
    The `new` ones, given with their passwords, are left out if that has happened.
    """
    process = WebProcess._meta.pk.get_db_prep_value(leases.PROCESS_ID, connection)
    rows = sql.rows(_OWN_CONNECTIONS, [min(new, default=None), process])
    connections = {pk for pk, password in rows if new.get(pk, password) == password}
    return connections, {pk: (version, last) for pk, version, last in sql.rows(_THEIR_VERSIONS, [process])}
