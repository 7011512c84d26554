"""Finding players by the start of their name, at a cost that does not grow with their number."""

from django.db import connection
from django.db.models import Q

from accounts import names
from accounts.models import User

# A guest's name is in no index, so only the newest accounts are looked through.
NEWEST = 20_000


def name_starts_with(typed: str) -> Q:
    folded = names.fold(typed)
    if not folded:
        return Q(pk__in=[])
    if connection.vendor == "sqlite":  # Its LIKE can't use the index.
        registered = Q(username__gte=folded, username__lt=f"{folded}\U0010ffff")
    else:
        registered = Q(username__startswith=folded)
    guests = Q()
    # SQLite ignores the case of ASCII letters alone.
    for spelling in {names.tidy(typed), folded, folded.title(), folded.upper()}:
        guests |= Q(name__istartswith=spelling)
    last = User.objects.order_by("-pk").values_list("pk", flat=True).first() or 0
    found = User.objects.filter(registered, is_guest=False).values("pk")
    return Q(
        pk__in=found.union(User.objects.filter(guests, is_guest=True, pk__gt=last - NEWEST).values("pk"))
    )
