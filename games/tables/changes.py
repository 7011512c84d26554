"""The one way to change a table or its people."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from games.engine.refusal import Refused
from games.models import Member, Table
from games.tables import attendance, broadcast


def no_table() -> Refused:
    return Refused("no_table", "There is no such table, or it has closed.")


@contextmanager
def changing(table_id: int) -> Iterator[Table]:
    """Holds the table's lock. Afterwards it follows up who is there, saves the table and tells everyone."""
    with transaction.atomic():
        table = Table.objects.select_for_update(no_key=True).filter(pk=table_id, closed=False).first()
        if table is None:
            raise no_table()
        yield table
        attendance.review(table)
        table.version += 1
        table.changed_at = timezone.now()
        table.save()
        transaction.on_commit(lambda: broadcast.send(table_id, broadcast.TableChanged(table.version)))


@contextmanager
def hosting(table_id: int, user_id: int) -> Iterator[Table]:
    with changing(table_id) as table:
        must_be_host(table, user_id)
        yield table


def must_be_host(table: Table, user_id: int) -> None:
    if table.acting_host_id != user_id:
        raise Refused("host_only", "Only the host can do that.")


def own_membership(table: Table, user_id: int) -> Member:
    member = table.members.filter(user=user_id).first()
    if member is None:
        raise Refused("not_at_table", "You are not at this table.")
    return member
