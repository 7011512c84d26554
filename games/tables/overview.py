"""Where unfinished matches stand, in two queries however many there are."""

import time
from collections import defaultdict

import msgspec
from django.db.models import OuterRef, Q, Subquery

from games.engine.match import Carried
from games.models import Deal, LogEntry, Match
from games.tables import reading
from games.tables.live_match import LiveMatch, Logged
from games.tables.policy.decide import MAX_LATENESS


def load_all(matches: list[Match]) -> dict[int, LiveMatch]:
    """The unfinished ones among `matches`, by key. Their seats should be prefetched."""
    seats = {match.pk: list(match.seats.all()) for match in matches if not match.ended_at}
    if not seats:
        return {}
    last_deal = Deal.objects.filter(match=OuterRef("pk")).order_by("-hand_number").values("data")[:1]
    found = Match.objects.filter(pk__in=seats).select_related("secret", "checkpoint")
    saved = {
        match.pk: reading.last_saved(match, seats[match.pk], msgspec.convert(match.deal, Carried))
        for match in found.annotate(deal=Subquery(last_deal))
        if match.deal
    }

    since_saved = Q(match__in=[])
    for live in saved.values():
        since_saved |= Q(match=live.id, number__gte=live.state.version)
    logs: dict[int, list[Logged]] = defaultdict(list)
    for row in LogEntry.objects.filter(since_saved).order_by("match_id", "number"):
        logs[row.match_id].append(Logged(row.number, row.entry, row.at, row.due, row.alarm))
    return {key: live.as_of(logs[key][0]).follow(*logs[key][1:]) for key, live in saved.items()}


def seconds_overdue(live: LiveMatch) -> int:
    """How long ago the table should have acted by itself; 0 while it is on time."""
    late = time.time() - live.due if live.due else 0
    return round(late) if late > MAX_LATENESS else 0
