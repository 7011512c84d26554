"""Shows times, and reads dates, in the zone that the browser has named in a cookie."""

from collections.abc import Callable
from datetime import date, datetime, time
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django.http import HttpRequest
from django.utils import timezone

COOKIE = "time_zone"

_known_zones = cache(available_timezones)


def midnight(day: date) -> datetime:
    """When the day starts, for the visitor."""
    return timezone.make_aware(datetime.combine(day, time.min))


def _zone(request: HttpRequest) -> str | None:
    name = request.COOKIES.get(COOKIE)
    return name if name and name in _known_zones() else None


def middleware(get_response: Callable[[HttpRequest], Any]) -> Callable[[HttpRequest], Any]:
    def respond(request: HttpRequest) -> Any:
        with timezone.override(_zone(request)):
            return get_response(request)

    return respond
