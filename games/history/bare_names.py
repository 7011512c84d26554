"""Finding the names on score pads that have no account."""

from django.db.models import QuerySet

from accounts.names import searchable
from games.models import Match, Seat


def bare_names(pads: QuerySet[Match]) -> dict[str, str]:
    """Each name with the form in which it is searched, which a database can't work out."""
    seats = Seat.objects.filter(match__in=pads, user=None).exclude(bare_name="")
    return {
        name: searchable(name) for name in seats.order_by().values_list("bare_name", flat=True).distinct()
    }
