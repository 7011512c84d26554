"""A page of a player's matches, newest first."""

import re
from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet, Value
from django.db.models.functions import Coalesce, Lower, NullIf

from accounts.models import User
from accounts.names import searchable
from accounts.time_zone import midnight
from games.models import Seat
from games.wording.people import shown_name

PAGE_SIZE = 20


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
    own = _filtered(Seat.objects.filter(user=user_id), filters)
    if before and (last := Seat.objects.filter(user=user_id, match__public_id=before).first()):
        own = own.filter(match__lt=last.match_id)
    found = list(own.select_related("match").order_by("-match_id")[: PAGE_SIZE + 1])
    seats = found[:PAGE_SIZE]
    others: dict[int, list[Seat]] = {seat.match_id: [] for seat in seats}
    for seat in Seat.objects.filter(match__in=list(others)).select_related("user"):
        if seat.user_id != user_id:
            others[seat.match_id].append(seat)
    older = seats[-1].match.public_id if len(found) > PAGE_SIZE else ""
    return Page([Played(seat, others[seat.match_id]) for seat in seats], older)


def met_rival(user_id: int, rival_id: int) -> User | None:
    """Only someone whom the player has sat with, so that ids can't be tried for names."""
    theirs = Seat.objects.filter(user=rival_id, match__seats__user=user_id).exclude(user=user_id)
    seat = theirs.select_related("user").order_by()[:1]
    return seat[0].user if seat else None


def _filtered(own: QuerySet[Seat], filters: Filters) -> QuerySet[Seat]:
    if filters.opponent:
        own = _against(own, searchable(filters.opponent))
    lookups = {
        "match__seats__user": filters.rival,
        "match__preset": filters.rules,
        "match__options__scoring": filters.scoring,
        "result": filters.result,
        "match__started_at__gte": filters.since and midnight(filters.since),
        "match__started_at__lt": filters.until and midnight(filters.until + timedelta(days=1)),
    }
    return own.filter(**{lookup: value for lookup, value in lookups.items() if value})


def _against(own: QuerySet[Seat], name: str) -> QuerySet[Seat]:
    """The seats with an opponent of that name or, if there never was one, whose name contains it."""
    former_player = Value(searchable(shown_name("", 0)))
    opponents = (
        Seat.objects.filter(match=OuterRef("match"))
        .exclude(pk=OuterRef("pk"))
        .annotate(searched=Coalesce("user__search_name", NullIf(Lower("bot_name"), Value("")), former_player))
    )
    same_name = Q(searched=name)
    if numbered := re.fullmatch(r"(.+) \(([0-9]{1,3})\)", name):  # "Mia (2)", the second Mia at a table
        same_name |= Q(searched=numbered[1], namesake=numbered[2])
    exact = own.filter(Exists(opponents.filter(same_name)))
    return exact if exact.exists() else own.filter(Exists(opponents.filter(searched__contains=name)))
