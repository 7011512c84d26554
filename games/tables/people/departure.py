"""What an account leaves behind when it is deleted: nameless seats, and tables that go on without it."""

from contextlib import suppress

from accounts.models import User
from games.engine.log import Act, By
from games.engine.refusal import Refused
from games.models import Seat, Table
from games.tables import writing
from games.tables.changes import changing, lock_tables_of
from games.tables.people import attendance, seats


def depart(user: User) -> None:
    with suppress(Refused):  # deleted twice at once
        for table_id in lock_tables_of(user.pk):
            with changing(table_id) as table:
                _give_up_seat(table, user)
                table.members.filter(user=user).delete()
    Seat.objects.filter(user=user).exclude(share_key="").update(share_key="")


def _give_up_seat(table: Table, user: User) -> None:
    live = attendance.unfinished(table)
    if live is None:
        return
    Seat.objects.filter(match=live.id, user=user).update(user=None)
    others = table.members.exclude(user=None).exclude(user=user)
    seat = live.seat_of(user.pk)
    anyone_plays = others.filter(user__seats__match=live.id).exists()
    if not others.exists() or (seat is not None and not anyone_plays):
        writing.append_entry(live, Act.END, None, By.TABLE)
    elif seat is not None and seat not in live.state.stand_ins:
        seats.put_bot_in(live, seat, By.TABLE)
