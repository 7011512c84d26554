"""How many tables one person may keep open. An old one that nobody else needs gives way to a new one."""

from contextlib import suppress

from django.db.models import Q

from accounts.models import User
from games.engine.log import Act, By
from games.engine.refusal import Refused
from games.models import Table
from games.tables import writing
from games.tables.changes import changing
from games.tables.people import attendance

MOST_TABLES = 30


def make_room(host: User) -> None:
    # Through the membership, whose index holds only tables that the host has not left.
    hosted = Table.objects.filter(members__user=host, host=host, closed=False)
    if hosted.count() < MOST_TABLES:
        return
    in_play = Q(match__isnull=False, match__ended_at=None)
    for table in hosted.alias(in_play=in_play).order_by("in_play", "changed_at"):
        if _is_spare(table, host):
            _give_way(table.pk, host)
            if hosted.count() < MOST_TABLES:
                return
    reason = f"You are hosting {MOST_TABLES} tables with other people at them. Leave one to open another."
    raise Refused("too_many_tables", reason)


def _is_spare(table: Table, host: User) -> bool:
    others = table.members.exclude(user=None).exclude(user=host)
    if table.match and table.match.ended_at:
        others = others.filter(offline_since=None)
    return not others.exists()


def _give_way(table_id: int, host: User) -> None:
    with suppress(Refused), changing(table_id) as table:
        # Someone may have joined before the lock was taken.
        if _is_spare(table, host):
            if live := attendance.unfinished(table):
                writing.append_entry(live, Act.END, None, By.TABLE)
            table.close()
