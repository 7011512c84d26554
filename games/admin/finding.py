"""The match list's search and filters. Each goes through an index, newest first."""

from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import Any

from django.contrib import admin
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import User
from accounts.search import name_starts_with
from games.engine.rules import HOUSE_RULES, MAX_SEATS, PRESETS, preset_title
from games.models import Match, Seat, Table
from games.models.table import read_code

# With more namesakes than this, reading the newest matches finds a page sooner than asking after each.
MANY_PLAYERS = 100


def search(matches: QuerySet[Match], typed: str, wanted: int) -> QuerySet[Match]:
    """At least the newest `wanted` of `matches` that fit a name, a room code, an id, a link or a day."""
    with suppress(ValueError, OverflowError):
        if "-" in typed:
            return _started_between(matches, day := date.fromisoformat(typed), day + timedelta(days=1))
    public_id = typed.lower().rpartition("/matches/")[2].partition("/")[0]
    table = Table.objects.filter(code=read_code(typed)).values_list("pk", flat=True).first()
    named = Q(public_id=public_id) | Q(table=table) if table else Q(public_id=public_id)
    keys = [*_newest(matches.filter(named), wanted), *_played_by(matches, typed, wanted)]
    return matches.filter(pk__in=sorted(set(keys), reverse=True)[:wanted])


def _newest(matches: QuerySet[Match], wanted: int) -> list[int]:
    return list(matches.order_by("-pk").values_list("pk", flat=True)[:wanted])


def _played_by(matches: QuerySet[Match], typed: str, wanted: int) -> list[int]:
    namesakes = User.objects.filter(name_starts_with(typed)).values_list("pk", flat=True)
    players = list(namesakes[: MANY_PLAYERS + 1])
    if len(players) > MANY_PLAYERS:
        # The sum keeps the database from probing each match once for every namesake.
        seated = Seat.objects.filter(match=OuterRef("pk")).annotate(player=F("user") + 0)
        return _newest(matches.filter(Exists(seated.filter(player__in=namesakes))), wanted)
    seats = Seat.objects.filter(Exists(matches.filter(pk=OuterRef("match"))), user__in=players)
    return list(
        seats.order_by("-match_id").values_list("match", flat=True)[: wanted * min(len(players), MAX_SEATS)]
    )


def _started_between(matches: QuerySet[Match], first: date, after: date) -> QuerySet[Match]:
    start, end = (timezone.make_aware(datetime.combine(day, time())) for day in (first, after))
    return matches.filter(started_at__gte=start, started_at__lt=end)


class StateFilter(admin.SimpleListFilter):
    title = parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(state.value, state.label) for state in Match.State]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Match]) -> QuerySet[Match]:
        return queryset.filter(state=self.value()) if self.value() in Match.State.values else queryset


class RulesFilter(admin.SimpleListFilter):
    title = parameter_name = "rules"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(key, preset_title(key)) for key in (*PRESETS, HOUSE_RULES)]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Match]) -> QuerySet[Match]:
        return queryset.filter(preset=self.value()) if self.value() in (*PRESETS, HOUSE_RULES) else queryset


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
