"""Finding players by the start of their name, at a cost that does not grow with their number."""

from django.contrib import messages
from django.db import connection
from django.db.models import Q
from django.http import HttpRequest

from accounts import names
from accounts.models import User

MOST = 100
# A guest's name is in no index, so only the newest accounts are looked through.
NEWEST = 20_000


def namesakes(request: HttpRequest, typed: str) -> list[int]:
    """Their keys, the exact name first. The page says so if there were too many to take."""
    if not names.fold(typed):
        return []
    registered, guests = _registered(names.fold(typed)), _guests(typed)
    if max(len(registered), len(guests)) > MOST:
        messages.warning(request, "Too many names start like that to show them all. Type more of the name.")
    return registered[:MOST] + guests[:MOST]


def _registered(folded: str) -> list[int]:
    if connection.vendor == "sqlite":  # Its LIKE can't use the index.
        found = User.objects.filter(username__gte=folded, username__lt=f"{folded}\U0010ffff")
    else:
        found = User.objects.filter(username__startswith=folded)
    return list(found.filter(is_guest=False).order_by("username").values_list("pk", flat=True)[: MOST + 1])


def _guests(typed: str) -> list[int]:
    typed, spelt = names.tidy(typed), Q()
    # SQLite ignores the case of ASCII letters alone.
    for spelling in {typed} if typed.isascii() else {typed, typed.lower(), typed.title(), typed.upper()}:
        spelt |= Q(name__istartswith=spelling)
    newest = User.objects.order_by("-pk").values_list("pk", flat=True)
    return list(newest.filter(spelt, is_guest=True, pk__gt=(newest.first() or 0) - NEWEST)[: MOST + 1])
