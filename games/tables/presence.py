"""Sockets opening and closing. A member is online while any socket of theirs is open."""

from contextlib import suppress

from django.db.models import QuerySet
from django.utils import timezone

from games.engine.refusal import Refused
from games.models import Connection
from games.tables import leases, seats
from games.tables.changes import changing, own_membership

MOST_SOCKETS = 20
MOST_WATCHERS = 300


def connect(table_id: int, user_id: int, session_key: str) -> Connection:
    """A person's oldest sockets give way to this one."""
    with changing(table_id) as table:
        member = own_membership(table, user_id)
        seats.welcome_back(table, member)
        new = table.connections.create(member=member, process_id=leases.PROCESS_ID, session_key=session_key)
    newest_first = _alive().filter(member__user=user_id).order_by("-pk")
    if oldest := list(newest_first.values_list("pk", flat=True)[MOST_SOCKETS:]):
        disconnect(Connection.objects.filter(pk__in=oldest))
    return new


def gave_way(connection_id: int, user_id: int) -> bool:
    return _alive().filter(member__user=user_id, pk__gt=connection_id).count() >= MOST_SOCKETS


def watch(table_id: int) -> Connection:
    # Counted afterwards, so that two processes can't both give away the last place.
    new = Connection.objects.create(table_id=table_id, process_id=leases.PROCESS_ID)
    if _alive().filter(table=table_id, member=None).count() > MOST_WATCHERS:
        new.delete()
        raise Refused("over_limit", f"This table has {MOST_WATCHERS} watchers, and no room for more.")
    return new


def _alive() -> QuerySet[Connection]:
    return Connection.objects.filter(process__renewed_at__gte=timezone.now() - leases.DEAD_AFTER)


def disconnect(connections: QuerySet[Connection]) -> None:
    """Any of them that is still open is closed by its process."""
    connections.filter(member=None).delete()
    for table_id in set(connections.values_list("table", flat=True)):
        with suppress(Refused), changing(table_id) as table:
            connections.filter(table=table).delete()
            gone = table.members.filter(user__isnull=False, offline_since=None, connections=None)
            gone.update(offline_since=timezone.now())
