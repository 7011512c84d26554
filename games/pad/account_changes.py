"""What pads do when an account is deleted, or a guest's games are brought to one. Needs a transaction."""

from contextlib import suppress

from django.db.models import F, Q, QuerySet

from accounts.models import User
from games.engine.refusal import Refused
from games.models import Match, Pad, Seat
from games.pad import writing
from games.tables.account_changes import lock_account, lock_accounts


def kept_by(user: User) -> QuerySet[Match]:
    return Match.objects.filter(dealt_by=user, table=None)


def _lock_pads_of(user: User) -> QuerySet[Pad]:
    """Those that they keep or sit at, whose followers will be sent them afresh."""
    seated = Seat.objects.filter(user=user, match__table=None).values("match")
    pads = Pad.objects.filter(Q(match__in=kept_by(user)) | Q(match__in=seated))
    locked = pads.select_for_update(no_key=True).order_by("pk").values_list("pk", flat=True)
    Pad.objects.filter(pk__in=list(locked)).update(version=F("version") + 1)
    return pads


def delete_account(user: User) -> None:
    """Nobody can write on their pads any more, so those in play end early."""
    with suppress(Refused):  # deleted twice at once
        lock_account(user.pk)
        for pad in _lock_pads_of(user).filter(match__dealt_by=user, match__ended_at=None):
            pad.ended_early = True
            writing.save(pad)


def claim(guest: User, user: User) -> bool:
    """Whether any pad came along. Where both sit at one, the guest's seat stays the guest's."""
    if not lock_accounts(user, guest):
        return False
    _lock_pads_of(guest)
    seats = Seat.objects.filter(user=guest, match__table=None).exclude(match__seats__user=user)
    return bool(seats.update(user=user) + kept_by(guest).update(dealt_by=user))
