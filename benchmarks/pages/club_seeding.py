"""Fills a club. It runs in the site's own Django, through `in_site`."""

import time
from random import Random

from django.db import transaction
from django.utils import timezone

from benchmarks.seating import log_in
from clubs import figures, results
from clubs.models import Placing, Result
from clubs.points import points_for
from crazy8site.storage import schema
from games.models import Match
from tests.harness.clubs import club_of, finish

MEMBERS, MATCHES, SEATS = 200, 10_000, 4


def seed():
    """All in one season. Only the last match has seats, since no page of a club reads them."""
    schema.migrate()
    rng, now = Random(8), timezone.now()
    with transaction.atomic():
        club = club_of(*(f"Player {number}" for number in range(MEMBERS)))
        season, people = club.open_season(), list(club.people())
        matches = Match.objects.bulk_create(
            Match(preset="pagat", first_lead=0, state="finished", ended_at=now) for _ in range(MATCHES)
        )
        counted = Result.objects.bulk_create(
            Result(club=club, match=match, season=season, number=number, state=Result.State.COUNTED)
            for number, match in enumerate(matches, 1)
        )
        earned = points_for(range(SEATS))
        Placing.objects.bulk_create(
            Placing(result=result, member=member, seat=seat, points=earned[seat], won=not seat)
            for result in counted
            for seat, member in enumerate(rng.sample(people, SEATS))
        )
        figures.recount(season, {one.pk for one in people})
    last = {f"Player {number}": number + 1 for number in range(SEATS)}
    times = {"storing and counting a match": _ms(lambda: finish(club, **last))}
    times["striking one out"] = _ms(
        transaction.atomic(lambda: results.strike(club, counted[0].pk, struck=True))
    )
    return {"path": club.get_absolute_url(), "session": log_in(people[0].user), "times": times}


def _ms(work):
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)
