"""Finding players by the start of their name, at a cost that does not grow with their number."""

from django.contrib import messages
from django.db import connection
from django.db.models import Q
from django.http import HttpRequest

from accounts import names
from accounts.models import User

MOST = 100


def namesakes(request: HttpRequest, typed: str) -> list[int]:
    """Their keys, the exact name first. The page says so if there were too many to take."""
    if not (folded := names.searchable(typed)):
        return []
    registered = _starting_with(folded, guests=False)
    guests = _starting_with(folded, guests=True)
    if max(len(registered), len(guests)) > MOST:
        messages.warning(request, "Too many names start like that to show them all. Type more of the name.")
    return registered[:MOST] + guests[:MOST]


def _starting_with(folded: str, *, guests: bool) -> list[int]:
    if connection.vendor == "sqlite":  # Its LIKE can't use the index.
        fits = Q(search_name__gte=folded, search_name__lt=f"{folded}\U0010ffff")
    else:
        fits = Q(search_name__startswith=folded)
    found = User.objects.filter(fits, is_guest=guests).order_by("search_name", "-pk")
    return list(found.values_list("pk", flat=True)[: MOST + 1])
