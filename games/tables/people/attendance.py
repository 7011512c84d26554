"""What follows from who is there: the host's role, excusing the absent, and pausing an empty table."""

import time
from datetime import UTC, datetime, timedelta

from django.utils import timezone

from games.engine.away import may_leave
from games.engine.log import PAUSES, Act, By, Entry
from games.models import LogEntry, Member, Table
from games.tables import reading, writing
from games.tables.live_match import LiveMatch

# Long enough for a reload.
GRACE = timedelta(seconds=5)
# Also how long the host of a lobby may be gone, as when sending the link round.
ABSENCE = timedelta(minutes=2)
# How long a table with nobody at it stays open.
KEEP_LOBBY = timedelta(hours=6)
KEEP_MATCH = timedelta(days=30)


def unfinished(table: Table) -> LiveMatch | None:
    if table.match is None or table.match.ended_at:
        return None
    live = reading.current(table.match.public_id)
    return None if live.state.end else live


def review(table: Table) -> None:
    """Needs the table's lock. Sets `review_at` to when there may next be something to do."""
    table.review_at = None
    people = {member.user_id: member for member in table.members.exclude(user=None)}
    live = unfinished(table)
    if live:
        seated = {seat: people.get(user_id) for seat, user_id in enumerate(live.players)}
        live = _pause_or_resume(table, live, seated)
    _pass_host_role(table, people, live)
    if live and not live.state.paused and any(member and member.online for member in seated.values()):
        for seat in sorted(live.awaited_seats()):
            if not live.state.paused and _gone_for(ABSENCE, seated[seat], table):
                live = excuse(live, seat, By.TABLE, skip=live.skips_the_absent)
    _close_if_abandoned(table, list(people.values()), live)


def _close_if_abandoned(table: Table, people: list[Member], live: LiveMatch | None) -> None:
    if table.closed or any(member.online for member in people):
        return
    last = max(people, key=lambda member: member.offline_since or timezone.now(), default=None)
    if _gone_for(KEEP_MATCH if live else KEEP_LOBBY, last, table):
        if live and not live.state.end:
            writing.append_entry(live, Act.END, None, By.TABLE)
        table.close()


def see_off(table: Table, live: LiveMatch, seat: int) -> None:
    """A player has pressed Leave. The last to go is not excused: the table pauses and waits for them."""
    others = table.members.filter(
        user__in=[user_id for user_id in live.players if user_id], offline_since=None
    )
    if others.exists() and not live.is_excused(seat):
        excuse(live, seat, By.PLAYER, skip=live.skips_the_absent)


def excuse(live: LiveMatch, seat: int, by: By, *, skip: bool) -> LiveMatch:
    """Go on without the seat's player: pass it over, or let a bot stand in."""

    def decide(live: LiveMatch) -> Entry | None:
        if live.state.end:
            return None
        if not skip:
            return Entry(Act.STAND_IN, seat, by)
        if may_leave(live.state.hand):
            return Entry(Act.LEAVE, seat, by)
        return None if live.state.paused else Entry(Act.PAUSE_SHORT, seat, by)

    return writing.append(live, decide).live


def resume(live: LiveMatch, seat: int | None, by: By) -> LiveMatch:
    pause = LogEntry.objects.filter(match=live.id, action__in=PAUSES).order_by("number").last()
    was_short = live.state.paused == Act.PAUSE_SHORT
    live = writing.append_entry(live, Act.RESUME, seat, by)
    # Absences stood still meanwhile. One that caused the pause starts again, or it would pause at once.
    paused_at = datetime.fromtimestamp(pause.at if pause else time.time(), UTC)
    for member in Member.objects.filter(table=live.table_id):
        if member.offline_since:
            gone = timedelta() if was_short else max(paused_at - member.offline_since, timedelta())
            member.offline_since = timezone.now() - gone
            member.save(update_fields=["offline_since"])
    return live


def _pause_or_resume(table: Table, live: LiveMatch, seated: dict[int, Member | None]) -> LiveMatch:
    online = {seat for seat, member in seated.items() if member and member.online}
    if live.state.paused in (Act.PAUSE_EMPTY, Act.PAUSE_SHORT) and online and live.awaited_seats() <= online:
        return resume(live, None, By.TABLE)
    if not live.state.paused and not online and all(_gone_for(GRACE, one, table) for one in seated.values()):
        pause = Entry(Act.PAUSE_EMPTY, None, By.TABLE)
        return writing.append(live, lambda live: None if live.state.end or live.state.paused else pause).live
    return live


def _pass_host_role(table: Table, people: dict[int | None, Member], live: LiveMatch | None) -> None:
    if table.host_id not in people:
        table.host_id = table.deputy_id if table.deputy_id in people else next(iter(people), None)
    host = people.get(table.host_id)
    if host is None or host.online or table.deputy_id not in people or table.deputy_id == table.host_id:
        table.deputy = None
    if host is None or (live and live.state.paused):
        return
    present = [user_id for user_id, member in people.items() if member.online]
    if present and _gone_for(GRACE if table.match_id else ABSENCE, people[table.acting_host_id], table):
        # Someone with cards comes before someone who only watches.
        table.deputy_id = min(present, key=lambda user_id: bool(live and live.seat_of(user_id) is None))


def _gone_for(wait: timedelta, member: Member | None, table: Table) -> bool:
    """If they are gone but not yet for so long, the table is reviewed again when they are."""
    # Someone who pressed Leave is not reloading, so needs no grace.
    if member is None or (member.left and wait == GRACE):
        return True
    if member.offline_since is None:
        return False
    moment = member.offline_since + wait
    if moment <= timezone.now():
        return True
    table.review_at = min(moment, table.review_at or moment)
    return False
