"""Sockets opening and closing. A member is online while any socket of theirs is open."""

from contextlib import suppress

from django.db.models import QuerySet
from django.utils import timezone

from games.engine.refusal import Refused
from games.models import Connection, Table
from games.tables import leases, seats
from games.tables.changes import changing, no_table, own_membership


def open_table_id(code: str) -> int:
    table_id = Table.objects.filter(code=code, closed=False).values_list("pk", flat=True).first()
    if table_id is None:
        raise no_table()
    return table_id


def connect(table_id: int, user_id: int, session_key: str) -> Connection:
    with changing(table_id) as table:
        member = own_membership(table, user_id)
        seats.welcome_back(table, member)
        return table.connections.create(member=member, process_id=leases.PROCESS_ID, session_key=session_key)


def watch(table_id: int) -> Connection:
    return Connection.objects.create(table_id=table_id, process_id=leases.PROCESS_ID)


def disconnect(connections: QuerySet[Connection]) -> None:
    """Any of them that is still open is closed by its process."""
    connections.filter(member=None).delete()
    for table_id in set(connections.values_list("table", flat=True)):
        with suppress(Refused), changing(table_id) as table:
            connections.filter(table=table).delete()
            gone = table.members.filter(user__isnull=False, offline_since=None, connections=None)
            gone.update(offline_since=timezone.now())
