"""The match list's search and filters. Each goes through an index, newest first."""

from contextlib import suppress
from datetime import date, timedelta
from typing import Any

from django.contrib import admin
from django.db.models import Exists, OuterRef, Prefetch, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from accounts.search import namesakes
from accounts.time_zone import midnight
from games.engine.rules import MAX_SEATS
from games.models import Match, Seat, Table
from games.models.table import read_code
from games.wording.rules import KINDS_OF_RULES

FEW = 200
NEWEST_FIRST = ("-started_at", "-pk")
WITH_PEOPLE = ("table", Prefetch("seats", Seat.objects.select_related("user")))


def search(request: HttpRequest, matches: QuerySet[Match], typed: str, wanted: int) -> QuerySet[Match]:
    """At least the newest `wanted` of `matches` that fit a name, a room code, an id, a link or a day."""
    with suppress(ValueError, OverflowError):
        if "-" in typed:
            return _started_between(matches, day := date.fromisoformat(typed), day + timedelta(days=1))
    public_id = typed.lower().rpartition("/matches/")[2].partition("/")[0]
    table = Table.objects.filter(code=read_code(typed)).values_list("pk", flat=True).first()
    keys = [
        *_newest(matches.filter(public_id=public_id), 1),
        *_played_by(matches, _seats_in_reach(request), namesakes(request, typed), wanted),
    ]
    if table:
        keys += _newest(Match.objects.filter(_among(matches, "pk"), table=table), wanted)
    return Match.objects.filter(pk__in=keys).order_by(*NEWEST_FIRST).prefetch_related(*WITH_PEOPLE)


def _seats_in_reach(request: HttpRequest) -> QuerySet[Seat]:
    """So that a host's search reads none of a player's seats at other hosts' tables."""
    return Seat.objects.all() if request.user.is_superuser else Seat.objects.filter(dealt_by=request.user.pk)


def _among(matches: QuerySet[Match], key: str) -> Exists:
    """As a plain filter, the state or the rules would tempt the database into a far larger index."""
    return Exists(matches.filter(pk=OuterRef(key)))


def _newest(matches: QuerySet[Match], wanted: int) -> list[int]:
    return list(matches.order_by(*NEWEST_FIRST).values_list("pk", flat=True)[:wanted])


def _played_by(matches: QuerySet[Match], seats: QuerySet[Seat], players: list[int], wanted: int) -> list[int]:
    """Starts from the smaller side: the few matches that the filters leave, or else the players' seats."""
    left = _newest(matches, FEW + 1)
    if len(left) <= FEW:
        seated = Seat.objects.filter(match__in=left).order_by().values_list("match", "user")
        return [match for match, player in seated if player in players]
    seats = seats.filter(_among(matches, "match"), user__in=players)
    return list(
        seats.order_by("-started_at").values_list("match", flat=True)[: wanted * min(len(players), MAX_SEATS)]
    )


def _started_between(matches: QuerySet[Match], first: date, after: date) -> QuerySet[Match]:
    return matches.filter(started_at__gte=midnight(first), started_at__lt=midnight(after))


class StateFilter(admin.SimpleListFilter):
    title = parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(state.value, state.label) for state in Match.State]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Match]) -> QuerySet[Match]:
        return queryset.filter(state=self.value()) if self.value() in Match.State.values else queryset


class RulesFilter(admin.SimpleListFilter):
    title = parameter_name = "rules"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return KINDS_OF_RULES

    def queryset(self, request: HttpRequest, queryset: QuerySet[Match]) -> QuerySet[Match]:
        return queryset.filter(preset=self.value()) if self.value() in dict(KINDS_OF_RULES) else queryset


class DateFilter(admin.SimpleListFilter):
    title = "date"
    parameter_name = "days"
    SPANS = {"1": "Today", "7": "Past 7 days", "30": "Past 30 days", "365": "Past year"}

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return list(self.SPANS.items())

    def queryset(self, request: HttpRequest, queryset: QuerySet[Match]) -> QuerySet[Match]:
        if (days := self.value() or "") not in self.SPANS:
            return queryset
        tomorrow = timezone.localdate() + timedelta(days=1)
        return _started_between(queryset, tomorrow - timedelta(days=int(days)), tomorrow)
