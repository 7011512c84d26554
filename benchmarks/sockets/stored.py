"""Questions for the stored log. They run in the site's own Django."""

import json
from pathlib import Path


def lateness(start: float, end: float) -> dict[str, list[float]]:
    """Seconds from each deadline in this period to the entry that answered it."""
    from django.db.models import OuterRef, Q, Subquery

    from games.models import LogEntry

    previous = LogEntry.objects.filter(match=OuterRef("match"), number=OuterRef("number") - 1)
    # A clock that is very late is given afresh instead, and must not drop out of the count.
    by_itself = Q(by__in=["bot", "clock", "forced"]) | Q(action="fresh_clock")
    entries = LogEntry.objects.filter(by_itself, at__gte=start).annotate(
        deadline=Subquery(previous.values("due"))
    )
    late: dict[str, list[float]] = {}
    for by, at, due in entries.filter(deadline__range=(start, end)).values_list("by", "at", "deadline"):
        late.setdefault(by, []).append(at - due)
    return late


def count_missing(confirmed_file: str) -> int:
    """How many of the moves that were confirmed to their players the log does not hold."""
    from games.models import LogEntry

    log = set(
        LogEntry.objects.filter(by="player").values_list("match__public_id", "seat", "action", "number")
    )
    return sum(
        all((match, seat, move, number) not in log for number in range(before + 1, after + 1))
        for match, seat, move, before, after in json.loads(Path(confirmed_file).read_text())
    )
