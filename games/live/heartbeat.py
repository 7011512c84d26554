"""What a web process does for as long as it lives: hear the news, make up for lost news, renew its lease."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from channels.layers import get_channel_layer
from django.db.models import OuterRef, Subquery

from games.live import admission, database
from games.live.room import Room
from games.live.rooms import open_rooms
from games.models import Connection, LogEntry, Table
from games.tables import broadcast
from games.tables.people import leases

logger = logging.getLogger(__name__)

_tasks: set[asyncio.Task[None]] = set()
_leased = False


async def start() -> None:
    """Called by every socket; the first starts the heartbeat."""
    global _leased
    if not _tasks:
        broadcast.send_from(asyncio.get_running_loop())
        jobs = (_listen, _renew_lease, _catch_up, admission.sign_off_the_gone)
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
            for table_id, news in broadcast.decode((await layer.receive(channel))["news"]):
                room = open_rooms.get(table_id)
                if room and not await room.take_news(news):
                    # Apart, so that one table's read holds up no other table's news.
                    task = asyncio.create_task(_refresh(room))
                    _tasks.add(task)
                    task.add_done_callback(_tasks.discard)
    finally:
        await layer.group_discard(broadcast.GROUP, channel)


async def _refresh(room: Room) -> None:
    with suppress(*database.Unavailable):  # a later beat catches up
        await room.refresh()


async def _renew_lease() -> None:
    await database.for_heartbeat(leases.renew, admission.longest_wait())


async def _catch_up() -> None:
    if rooms := [room for room in open_rooms.values() if room.sockets]:
        versions = await database.for_heartbeat(_versions)
        # A table that is missing has had its connections deleted.
        behind = [one for one in rooms if one.table_id not in versions or one.lags(*versions[one.table_id])]
        await asyncio.gather(*(_refresh(room) for room in behind if room.sockets))


def _versions() -> dict[int, tuple[int, int | None]]:
    """Of each table with a socket here: its version, and its match's."""
    head = LogEntry.objects.filter(match=OuterRef("match")).order_by("-number").values("number")[:1]
    here = Connection.objects.filter(process=leases.PROCESS_ID).values("table")
    tables = Table.objects.filter(pk__in=here).values_list("pk", "version", Subquery(head))
    return {pk: (version, last) for pk, version, last in tables}
