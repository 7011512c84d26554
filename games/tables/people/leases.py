"""Each web process renews a lease, so that its death, or a spell without the database, can be seen."""

import uuid
from datetime import UTC, datetime, timedelta

from django.db.models import Case, F, Q, Value, When
from django.utils import timezone

from games.models import WebProcess

RENEW_EVERY = 1
LAPSE = timedelta(seconds=2.5)
DEAD_AFTER = timedelta(seconds=5)

PROCESS_ID = uuid.uuid4()


def renew(kept_waiting: float = 0) -> None:
    """To keep a socket waiting to come in for as long as a lapse, in seconds, is trouble too."""
    troubled = kept_waiting > LAPSE.total_seconds()
    now = timezone.now()
    troubled_at = Case(When(renewed_at__lt=now - LAPSE, then=Value(now)), default=F("troubled_at"))
    if not WebProcess.objects.filter(pk=PROCESS_ID).update(
        renewed_at=now, troubled_at=now if troubled else troubled_at
    ):
        WebProcess.objects.get_or_create(pk=PROCESS_ID, defaults={"renewed_at": now, "troubled_at": now})


def give_up() -> None:
    """For a process that is stopping: a clock that runs out before its lease lapses must be made good too."""
    WebProcess.objects.filter(pk=PROCESS_ID).update(troubled_at=timezone.now())


def trouble_since(moment: float) -> bool:
    """Whether any web process has started, lapsed or died since then: players may have been cut off."""
    since = datetime.fromtimestamp(moment, UTC)
    fell_silent = Q(renewed_at__range=(since - LAPSE, timezone.now() - LAPSE))
    return WebProcess.objects.filter(Q(troubled_at__gt=since) | fell_silent).exists()
