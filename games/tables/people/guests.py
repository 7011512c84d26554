"""A guest's matches and seats moving to the account that they have logged in to."""

from accounts.models import User
from games.engine.log import By
from games.models import Match, Member, Seat, Table
from games.tables.careers import meetings
from games.tables.careers.tallies import Ledger
from games.tables.changes import changing
from games.tables.people import attendance, seats


def has_games(guest: User) -> bool:
    return Seat.objects.filter(user=guest).exists() or Member.objects.filter(user=guest).exists()


def claim(guest: User, user: User) -> None:
    """Where both hold a seat in one match, the guest's stays the guest's: an account has one seat."""
    for table_id in Member.objects.filter(user=guest, table__closed=False).values_list("table", flat=True):
        with changing(table_id) as table:
            _claim_place(table, guest, user)
    held = Seat.objects.filter(user=guest)
    held.filter(match__ended_at__isnull=False).exclude(match__seats__user=user).update(user=user)
    Match.objects.filter(dealt_by=guest).update(dealt_by=user)
    Seat.objects.filter(dealt_by=guest).update(dealt_by=user)
    meetings.follow_seats(guest, user)
    Ledger([guest.pk, user.pk]).recount()
    if not held.exists():
        guest.delete()


def _claim_place(table: Table, guest: User, user: User) -> None:
    live = attendance.unfinished(table)
    seat = Seat.objects.filter(user=guest, match=live.id).first() if live else None
    if live and live.seat_of(user.pk) is not None:
        if seat is None:
            table.members.filter(user=guest).delete()
    else:
        table.members.filter(user=user).delete()
        table.members.filter(user=guest).update(user=user)
        if live and seat:
            seats.hand_over(live, seat, user.pk, By.PLAYER)
    if table.host_id == guest.pk:
        table.host = user
