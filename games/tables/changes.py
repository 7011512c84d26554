"""The one way to change a table or its people."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.engine.refusal import Refused
from games.models import Match, Member, Table
from games.tables import broadcast
from games.tables.people import attendance


def no_table() -> Refused:
    return Refused("no_table", "There is no such table, or it has closed.")


def lock(table_id: int) -> Table:
    """Needs a transaction, and lasts as long."""
    try:
        return Table.objects.select_for_update(no_key=True).get(pk=table_id, closed=False)
    except Table.DoesNotExist:
        raise no_table() from None


def lock_account(user_id: int) -> None:
    """Keeps the account from being deleted until the transaction ends. Take it before any table's lock."""
    if not User.objects.select_for_update(no_key=True).filter(pk=user_id).exists():
        raise Refused("logged_out", "You are logged out.")


def lock_tables_of(user_id: int) -> list[int]:
    """For a change to all that an account has: no match that names it can end meanwhile."""
    lock_account(user_id)
    joined = Member.objects.filter(user=user_id).values_list("table", flat=True)
    dealt = Match.objects.filter(dealt_by=user_id, ended_at=None).values_list("table", flat=True)
    tables = Table.objects.select_for_update(no_key=True).filter(pk__in=[*joined, *dealt], closed=False)
    return list(tables.order_by("pk").values_list("pk", flat=True))


@contextmanager
def changing(table_id: int) -> Iterator[Table]:
    """Holds the table's lock. Afterwards it follows up who is there, saves the table and tells everyone."""
    with transaction.atomic():
        table = lock(table_id)
        before = {field.attname: getattr(table, field.attname) for field in Table._meta.concrete_fields}
        yield table
        attendance.review(table)
        table.version += 1
        table.changed_at = timezone.now()
        table.save(update_fields=[name for name, value in before.items() if getattr(table, name) != value])
        transaction.on_commit(lambda: broadcast.send(table_id, broadcast.TableChanged(table.version)))


@contextmanager
def hosting(table_id: int, user_id: int) -> Iterator[Table]:
    with changing(table_id) as table:
        must_be_host(table, user_id)
        yield table


def follow_up(table_id: int) -> None:
    """Draws the consequences of who is there now, if the table is still open."""
    with suppress(Refused), changing(table_id):
        pass


def must_be_host(table: Table, user_id: int) -> None:
    if table.acting_host_id != user_id:
        raise Refused("host_only", "Only the host can do that.")


def own_membership(table: Table, user_id: int) -> Member:
    try:
        return table.members.get(user=user_id)
    except Member.DoesNotExist:
        raise Refused("not_at_table", "You are not at this table.") from None
