"""A page of a player's matches, newest first, read from an index however long the history is."""

from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q

from accounts.models import User
from accounts.names import FORMER_PLAYER, searchable
from accounts.time_zone import midnight
from games.models import Meeting, Seat

PAGE_SIZE = 20
MOST_NAMES = 20


class Filters(NamedTuple):
    rules: str = ""
    scoring: str = ""  # tells one kind of house rules from another
    opponent: str = ""
    rival: int | None = None  # an account's id, since guests can share a name
    result: str = ""
    since: date | None = None
    until: date | None = None


class Played(NamedTuple):
    seat: Seat
    others: list[Seat]


class Page(NamedTuple):
    matches: list[Played]
    older: str  # the `before` of the next page, if there is one


def find_matches(user_id: int, filters: Filters, before: str = "") -> Page:
    """`before` is the id of the last match of the previous page."""
    seat_ids = _seat_ids(user_id, filters, before)
    own = Seat.objects.filter(pk__in=seat_ids[:PAGE_SIZE]).select_related("match")
    seats = list(own.order_by("-started_at", "-pk"))
    others: dict[int, list[Seat]] = {seat.match_id: [] for seat in seats}
    for seat in Seat.objects.filter(match__in=list(others)).select_related("user"):
        if seat.user_id != user_id:
            others[seat.match_id].append(seat)
    older = seats[-1].match.public_id if len(seat_ids) > PAGE_SIZE else ""
    return Page([Played(seat, others[seat.match_id]) for seat in seats], older)


def met_rival(user_id: int, rival_id: int) -> User | None:
    """Only someone whom the player has sat with, so that ids can't be tried for names."""
    theirs = Seat.objects.filter(user=rival_id, match__seats__user=user_id).exclude(user=user_id)
    seat = theirs.select_related("user").order_by()[:1]
    return seat[0].user if seat else None


def _seat_ids(user_id: int, filters: Filters, before: str) -> list[int]:
    wanted = Q(user=user_id)
    if filters.since:
        wanted &= Q(started_at__gte=midnight(filters.since))
    if filters.until:
        wanted &= Q(started_at__lt=midnight(filters.until + timedelta(days=1)))
    names = _names(user_id, filters.opponent) if filters.opponent else []
    key, match = ("seat_id", "seat__match") if names else ("id", "match")
    company = Seat.objects.filter(match=OuterRef(match))
    if filters.opponent and not names:
        if searchable(filters.opponent) not in searchable(FORMER_PLAYER):
            return []
        wanted &= Q(Exists(company.filter(user=None, bot="")))
    if filters.rival:
        wanted &= Q(Exists(company.filter(user=filters.rival)))
    if filters.scoring:
        wanted &= Q((f"{match}__options__scoring", filters.scoring))
    for field, value in (("preset", filters.rules), ("result", filters.result)):
        if value:
            wanted &= Q((field, value))
    if before and (last := Seat.objects.filter(user=user_id, match__public_id=before).first()):
        earlier = Q(started_at__lt=last.started_at) | Q((f"{key}__lt", last.pk))
        wanted &= Q(started_at__lte=last.started_at) & earlier

    if names:
        # Two opponents in one match may both fit the name.
        meetings = Meeting.objects.filter(wanted, rival_name__in=names)
        rows = meetings.values_list("started_at", key).distinct()
        return [seat_id for _, seat_id in rows.order_by("-started_at", f"-{key}")[: PAGE_SIZE + 1]]
    seats = Seat.objects.filter(wanted).order_by("-started_at", "-id")
    return list(seats.values_list("id", flat=True)[: PAGE_SIZE + 1])


def _names(user_id: int, typed: str) -> list[str]:
    """The name itself if the player has met it, or else those that it is a part of."""
    name = searchable(typed)
    if name == searchable(FORMER_PLAYER):
        return []
    met = Meeting.objects.filter(user=user_id).values_list("rival_name", flat=True)
    # With exists(), PostgreSQL bets on an early hit and may read the whole table.
    if met.filter(rival_name=name).order_by("started_at")[:1]:
        return [name]
    return list(met.filter(rival_name__contains=name).order_by("rival_name").distinct()[:MOST_NAMES])
