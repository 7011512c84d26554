"""How late tables acted by themselves, from the log. It runs in the site's own Django."""


def between(start: float, end: float) -> dict[str, list[float]]:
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
