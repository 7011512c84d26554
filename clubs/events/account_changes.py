"""What events do when an account is claimed, deleted or asked for its data."""

from typing import Any

from django.db.models import F, Q

from accounts.models import User
from clubs.events import rounds
from clubs.events.models import Entrant, Event
from games.tables.account_changes import lock_accounts


def _lock_events_of(user: User, *others: User) -> list[Event]:
    """After the accounts, and before anyone locks their tables."""
    if not lock_accounts(*others, user):
        return []
    theirs = Q(organiser=user) | Q(pk__in=user.event_entries.values("event"))
    return list(Event.objects.filter(theirs).order_by("pk").select_for_update(no_key=True))


def claim(guest: User, user: User) -> int:
    events = _lock_events_of(guest, user)
    for event in events:
        if event.organiser_id == guest.pk:
            event.organiser = user
        if entry := event.entrants.filter(user=guest).first():
            _hand_over(entry, user)
        event.save_change()
    return len(events)


def _hand_over(entry: Entrant, user: User) -> None:
    """An account has one entry. If both have played, the guest's line stays, and plays no more."""
    own = Entrant.objects.filter(event=entry.event_id, user=user).first()
    if own and (own.removed or own.chairs.exists()):
        _detach(entry, entry.name)
        return
    if own:
        own.delete()
    entry.user = user
    entry.save(update_fields=["user"])


def _detach(entry: Entrant, name: str) -> None:
    if entry.chairs.exists():
        entry.user, entry.given_name = None, name
        entry.save(update_fields=["user", "given_name"])
    else:
        entry.delete()


def forget(user: User) -> None:
    """An event that has begun goes on without its organiser."""
    for event in _lock_events_of(user):
        for entry in event.entrants.filter(user=user):
            _detach(entry, "")
        if event.organiser_id == user.pk:
            if event.stage == Event.Stage.LOBBY:
                event.delete()
                continue
            event.organiser = None
            rounds.resume(event)
        event.save_change()


def own_events(user: User) -> list[dict[str, Any]]:
    """It holds nothing of other players."""
    entries = {one.event_id: one for one in user.event_entries.all()}
    return [
        {
            "name": event.name,
            "created_at": event.created_at,
            "organiser": event.organiser_id == user.pk,
            "player": _own_entry(entries[event.pk]) if event.pk in entries else None,
        }
        for event in Event.objects.filter(Q(organiser=user) | Q(pk__in=entries)).order_by("pk")
    ]


def _own_entry(entry: Entrant) -> dict[str, Any]:
    counted = entry.chairs.filter(table__ended_at__isnull=False, table__void=False).order_by("table")
    rows = counted.values("points", "won", round=F("table__round"), match=F("table__match__public_id"))
    return {"name": entry.name, "removed": entry.removed, "rounds": list(rows)}
