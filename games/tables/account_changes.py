"""What tables do when an account is deleted, or a guest's games are brought to one."""

from contextlib import suppress

from accounts.models import User
from games.engine.refusal import Refused
from games.models import Match, Member, Seat, Table
from games.ratings.tallies import Ledger
from games.tables.dispatcher import execute
from games.tables.policy.commands import Actor, Claim, DeleteAccount
from games.tables.policy.state import Holder


def holder_for(user: User) -> Holder:
    return Holder(user_id=user.pk, name=user.name, guest=user.is_guest, face=user.face)


def lock_account(user_id: int) -> None:
    """Keeps the account from being deleted until the transaction ends. Take it before any table's lock."""
    if not User.objects.select_for_update(no_key=True).filter(pk=user_id).exists():
        raise Refused("logged_out")


def lock_accounts(*users: User) -> bool:
    """In the order given. False if one of them has just been deleted."""
    try:
        for user in users:
            lock_account(user.pk)
    except Refused:
        return False
    return True


def _lock_tables_of(user_id: int) -> list[int]:
    """No match that names the account can end meanwhile."""
    lock_account(user_id)
    joined = Member.everyone.filter(user=user_id).values_list("table", flat=True)
    unfinished = Match.objects.filter(dealt_by=user_id, ended_at=None, table__isnull=False)
    dealt = unfinished.values_list("table", flat=True)
    return [table_id for table_id in sorted({*joined, *dealt}) if Table.lock(table_id)]


def delete_account(user: User) -> None:
    """It leaves nameless seats, and tables that go on without it. Needs a transaction."""
    with suppress(Refused):  # deleted twice at once
        for table_id in _lock_tables_of(user.pk):
            execute(table_id, Actor(user.pk), DeleteAccount())
    Seat.objects.filter(user=user).exclude(share_key="").update(share_key="")


def has_games(guest: User) -> bool:
    return Seat.objects.filter(user=guest).exists() or Member.objects.filter(user=guest).exists()


def claim(guest: User, user: User) -> bool:
    """Whether any match or table came along. Needs a transaction.

    Where both hold a seat in one match, the guest's stays the guest's: an account has one seat.
    """
    try:
        lock_account(user.pk)
        tables = _lock_tables_of(guest.pk)
    except Refused:  # one of them has just been deleted, or brought along already
        return False
    ledger, held = Ledger([guest.pk, user.pk]), Seat.objects.filter(user=guest)
    places = list(Member.objects.filter(user=guest).values_list("pk", flat=True))
    matches = held.filter(match__ended_at__isnull=False).exclude(match__seats__user=user).update(user=user)
    for table_id in tables:
        execute(table_id, Actor(guest.pk), Claim(holder_for(user)))
    Match.objects.filter(dealt_by=guest).update(dealt_by=user)
    if matches:
        ledger.recount()
    if not held.exists():
        guest.delete()
    return bool(matches) or Member.objects.filter(pk__in=places, user=user).exists()
