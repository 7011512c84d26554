"""A guest's matches and seats moving to the account that they have logged in to."""

from accounts.models import User
from games.engine.log import By
from games.engine.refusal import Refused
from games.models import Match, Member, Seat, Table
from games.tables.careers import meetings
from games.tables.careers.tallies import Ledger
from games.tables.changes import changing, lock_account, lock_tables_of
from games.tables.people import attendance, seats


def has_games(guest: User) -> bool:
    return Seat.objects.filter(user=guest).exists() or Member.objects.filter(user=guest).exists()


def claim(guest: User, user: User) -> int:
    """How many matches and tables came along. Needs a transaction.

    Where both hold a seat in one match, the guest's stays the guest's: an account has one seat.
    """
    try:
        lock_account(user.pk)
        tables = lock_tables_of(guest.pk)
    except Refused:  # one of them has just been deleted, or brought along already
        return 0
    ledger, moved = Ledger([guest.pk, user.pk]), 0
    for table_id in tables:
        with changing(table_id) as table:
            moved += _claim_place(table, guest, user)
    held = Seat.objects.filter(user=guest)
    moved += held.filter(match__ended_at__isnull=False).exclude(match__seats__user=user).update(user=user)
    Match.objects.filter(dealt_by=guest).update(dealt_by=user)
    Seat.objects.filter(dealt_by=guest).update(dealt_by=user)
    meetings.follow_seats(guest, user)
    ledger.recount()
    if not held.exists():
        guest.delete()
    return moved


def _claim_place(table: Table, guest: User, user: User) -> bool:
    place = table.members.filter(user=guest)
    if not place.exists():
        return False
    if table.host_id == guest.pk:
        table.host = user
    live = attendance.unfinished(table)
    seat = Seat.objects.filter(user=guest, match=live.id).first() if live else None
    if live and live.seat_of(user.pk) is not None:
        if seat is None:
            place.delete()
        return False
    table.members.filter(user=user).delete()
    place.update(user=user)
    if live and seat:
        seats.hand_over(live, seat, user.pk, By.PLAYER)
    return True
