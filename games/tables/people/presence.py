"""Sockets opening and closing. A member is online while any socket of theirs is open."""

from contextlib import suppress

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from games.engine.refusal import Refused
from games.models import Connection
from games.tables.changes import changing, lock, own_membership
from games.tables.people import leases, seats

MOST_SOCKETS = 20
MOST_WATCHERS = 300


def connect(table_id: int, user_id: int, session_key: str) -> Connection:
    """A person's oldest sockets give way to this one."""
    with transaction.atomic():
        member = own_membership(lock(table_id), user_id)
        new = member.connections.create(
            table_id=table_id, process_id=leases.PROCESS_ID, session_key=session_key
        )
        # A reload or a second tab is no news to anyone.
        if not member.online:
            with changing(table_id) as table:
                seats.welcome_back(table, member)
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


def sign_off(connection_ids: set[int]) -> None:
    """For sockets that have closed. One that its member has replaced already is no news to anyone."""
    closed = Connection.objects.filter(pk__in=connection_ids)
    newer = _alive().filter(member=OuterRef("member"), pk__gt=OuterRef("pk")).exclude(pk__in=connection_ids)
    closed.filter(Exists(newer)).delete()
    disconnect(closed)


def disconnect(connections: QuerySet[Connection]) -> None:
    """Any of them that is still open is closed by its process."""
    connections.filter(member=None).delete()
    for table_id in set(connections.values_list("table", flat=True)):
        with suppress(Refused), changing(table_id) as table:
            connections.filter(table=table).delete()
            gone = table.members.filter(user__isnull=False, offline_since=None, connections=None)
            gone.update(offline_since=timezone.now())
