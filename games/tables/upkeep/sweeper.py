"""Picks up whatever a crash, or a lost message, has left undone. Any number of sweepers may run."""

import logging
import time
from contextlib import suppress
from datetime import timedelta

from django.db import connection
from django.db.models import OuterRef, Subquery
from django.utils import timezone

from games.engine.refusal import Refused
from games.models import Connection, LogEntry, Match, Table, WebProcess
from games.tables import alarms
from games.tables.changes import changing, close, follow_up
from games.tables.looking_back import reviews
from games.tables.people import leases, presence
from games.tables.upkeep import clearing

SWEEP_EVERY = 1
OVERDUE_AFTER = 0.75
IDLE_LOBBY = timedelta(hours=6)

logger = logging.getLogger(__name__)


def sweep_forever() -> None:
    steady_since = timezone.now()
    while True:
        try:
            wake_overdue()
            # After an outage, web processes get time to renew before they are taken for dead.
            if timezone.now() - steady_since > leases.DEAD_AFTER:
                bury_dead_processes()
                review_absences()
                close_idle_tables()
                reviews.pick_up_lost()
                clearing.clear_when_due()
        except Exception as error:
            logger.warning("The sweep failed, and will be tried again: %r", error)
            steady_since = timezone.now()
            connection.close()
        time.sleep(SWEEP_EVERY)


def overdue(seconds: float) -> list[tuple[str, int, float]]:
    """The id, alarm and deadline of each match that is so late, going by its log's last entry."""
    head = LogEntry.objects.filter(match=OuterRef("pk")).order_by("-number")
    playing = Match.objects.filter(state=Match.State.PLAYING)
    due = playing.annotate(due=Subquery(head.values("due")[:1]), alarm=Subquery(head.values("alarm")[:1]))
    return list(due.filter(due__lt=time.time() - seconds).values_list("public_id", "alarm", "due"))


def wake_overdue() -> None:
    for match_id, alarm, due in overdue(OVERDUE_AFTER):
        if not alarms.publish(match_id, alarm, due):
            return


def bury_dead_processes() -> None:
    dead = WebProcess.objects.filter(renewed_at__lt=timezone.now() - leases.DEAD_AFTER)
    presence.disconnect(Connection.objects.filter(process__in=dead))
    # The row stays while a clock that was running at its death could still be.
    dead.filter(renewed_at__lt=timezone.now() - timedelta(minutes=5)).delete()


def review_absences() -> None:
    due = Table.objects.filter(review_at__lte=timezone.now(), closed=False)
    for table_id in due.values_list("pk", flat=True):
        follow_up(table_id)


def close_idle_tables() -> None:
    """A table with an unfinished match stays open however long it waits."""
    idle = Table.objects.filter(closed=False, changed_at__lt=timezone.now() - IDLE_LOBBY)
    idle = idle.exclude(match__state__in=[Match.State.PLAYING, Match.State.PAUSED])
    idle = idle.exclude(match__ended_at__gt=timezone.now() - IDLE_LOBBY)
    for table_id in idle.values_list("pk", flat=True)[:100]:
        with suppress(Refused), changing(table_id) as table:
            if idle.filter(pk=table_id).exists():
                close(table)
