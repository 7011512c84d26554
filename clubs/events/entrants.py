"""Joining an event, stepping out and coming back, and what an organiser does to a player.

Each function needs the event's lock.
"""

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from clubs.events import rounds
from clubs.events.limits import MOST_PLAYERS, MOST_REMOVED
from clubs.events.models import Entrant, Event
from clubs.limits import Declined
from games.tables import event_tables


def require_open(event: Event, *, organiser: bool = False) -> None:
    if event.is_over:
        raise Declined(_("This event is over."))
    if event.round >= event.rounds:
        raise Declined(_("The last round has begun, so nobody new can join."))
    if event.locked and not organiser:
        raise Declined(_("The door is locked. Ask the organiser to unlock it."))
    _require_room(event)


def _require_room(event: Event) -> None:
    everyone = list(event.entrants.values_list("removed", flat=True))
    if everyone.count(False) >= MOST_PLAYERS or len(everyone) > MOST_PLAYERS + MOST_REMOVED:
        raise Declined(_("This event is full."))


def join(event: Event, user: User, *, organiser: bool = False) -> None:
    if event.entrants.filter(user=user).exists():
        return
    require_open(event, organiser=organiser)
    event.entrants.create(user=user)
    rounds.notice_players(event)


def set_resting(event: Event, entrant: Entrant, *, resting: bool) -> None:
    event.entrants.filter(pk=entrant.pk).update(resting=resting, seen_at=timezone.now())
    rounds.notice_players(event)


def rename(event: Event, entrant: Entrant, name: str) -> None:
    """A guest's own name changes too, so that the tables show it. Needs the account's lock, taken first."""
    if entrant.user and entrant.user.is_guest:
        entrant.user.name = name
        entrant.user.save(update_fields=["name"])
    entrant.given_name = name
    entrant.save(update_fields=["given_name"])
    event.save_change()


def remove(event: Event, entrant: Entrant) -> None:
    entrant.removed = True
    entrant.save(update_fields=["removed"])
    table_id = entrant.chairs.filter(table__ended_at=None).values_list("table__table", flat=True).first()
    if table_id and entrant.user_id:
        event_tables.remove(table_id, entrant.user_id)
    event.save_change()


def let_back_in(event: Event, entrant: Entrant) -> None:
    if entrant.removed:
        _require_room(event)
        entrant.removed = False
        entrant.save(update_fields=["removed"])
        rounds.notice_players(event)
