"""Who belongs to an event, and who runs it."""

from django.db.models import Q, QuerySet

from accounts.models import User
from clubs.events.models import Entrant, Event
from clubs.models import Membership


def events_of(user: User) -> QuerySet[Event]:
    """Those that they play in or run. They may open these events' score sheets."""
    entered = Entrant.objects.filter(user=user, removed=False).values("event")
    return Event.objects.filter(Q(pk__in=entered) | _run_by(user))


def may_run(user: User, event: Event) -> bool:
    return user.is_superuser or Event.objects.filter(_run_by(user), pk=event.pk).exists()


def _run_by(user: User) -> Q:
    clubs = Membership.objects.filter(user=user, active=True, organiser=True).values("club")
    return Q(organiser=user) | Q(club__in=clubs)
