"""Sockets opening and closing. A member is there while any socket of theirs is open.

A socket that closes is only marked so at first. If its member is back before the row is deleted, as after a
reload, the table never hears of it.
"""

from collections import defaultdict
from contextlib import nullcontext
from functools import partial

from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.engine.refusal import Refused
from games.models import Connection, Table
from games.tables import broadcast, dispatcher, leases

MOST_SOCKETS = 20
MOST_WATCHERS = 300

# Plain SQL: a crowd that reconnects runs these for every socket.
_MARK_CLOSED = "UPDATE games_connection SET closed = TRUE WHERE id = %s"
_DELETE_IF_NOT_MISSED = """
DELETE FROM games_connection WHERE id = %s AND (member_id IS NULL OR EXISTS (
    SELECT 1 FROM games_connection c WHERE c.member_id = games_connection.member_id AND NOT c.closed
))
"""


def connect(table_id: int, member_id: int | None, session_key: str) -> int:
    """Returns the connection's id. A watcher is no member; for one who was offline, `Arrive` must follow."""
    fields = {"table_id": table_id, "member_id": member_id, "session_key": session_key}
    new = Connection.objects.create(process_id=leases.PROCESS_ID, **fields)
    # Counted afterwards, so that two processes can't both give away the last place.
    if member_id is None and _open().filter(table=table_id, member=None).count() > MOST_WATCHERS:
        new.delete()
        raise Refused("too_many_watchers")
    return new.pk


def close_the_oldest(user_id: int) -> None:
    newest_first = _open().filter(member__user=user_id).order_by("-pk")
    disconnect(
        Connection.objects.filter(pk__in=list(newest_first.values_list("pk", flat=True)[MOST_SOCKETS:]))
    )


def gave_way(connection_id: int, user_id: int) -> bool:
    return _open().filter(member__user=user_id, pk__gt=connection_id).count() >= MOST_SOCKETS


def _open() -> QuerySet[Connection]:
    return Connection.objects.filter(
        closed=False, process__renewed_at__gte=timezone.now() - leases.DEAD_AFTER
    )


def mark_closed(connection_ids: list[int]) -> None:
    _for_each(_MARK_CLOSED, connection_ids)


def delete_closed(connection_ids: list[int]) -> None:
    if _for_each(_DELETE_IF_NOT_MISSED, connection_ids) < len(connection_ids):
        disconnect(Connection.objects.filter(pk__in=connection_ids))


def _for_each(statement: str, connection_ids: list[int]) -> int:
    """Returns how many rows that changed."""
    with transaction.atomic() if len(connection_ids) > 1 else nullcontext(), connection.cursor() as cursor:
        cursor.executemany(statement, [(one,) for one in sorted(connection_ids)])
        return int(cursor.rowcount)


def disconnect(connections: QuerySet[Connection]) -> None:
    """Any of them that is still open is closed by its process."""
    by_table: dict[int, list[int]] = defaultdict(list)
    for table_id, connection_id in connections.order_by("table").values_list("table", "pk"):
        by_table[table_id].append(connection_id)
    for table_id, ids in by_table.items():
        with transaction.atomic():
            Table.lock(table_id)
            Connection.objects.filter(pk__in=ids).delete()
            transaction.on_commit(partial(broadcast.send, table_id, broadcast.Disconnected(ids)))
            dispatcher.follow_up(table_id)
