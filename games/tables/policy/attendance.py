"""What follows from who is there: stand-ins, pauses, lending the host's role, and closing."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from functools import partial

from games.engine.away import may_leave
from games.engine.log import Act, By
from games.tables.live_match import LiveMatch, Timer
from games.tables.policy.change import Change
from games.tables.policy.state import MemberState

# Long enough for a reload.
GRACE = timedelta(seconds=5)
# Also how long the host of a lobby may be gone, as when sending the link round.
ABSENCE = timedelta(minutes=2)
# How long a table with nobody at it stays open.
KEEP_LOBBY = timedelta(hours=6)
KEEP_MATCH = timedelta(days=30)

Deadline = tuple[datetime, Callable[[], None]]


def note_presence(change: Change) -> None:
    for member in change.table.people:
        if member.id not in change.presence.connected:
            member.offline_since = member.offline_since or change.now
        elif not member.is_here and not member.left:
            welcome_back(change, member)


def welcome_back(change: Change, member: MemberState) -> None:
    table, live = change.table, change.live
    seat, was_away = table.seat_of(member), not member.is_here and not member.left
    member.offline_since, member.left = None, False
    if member.sits_out == "until_back":
        member.sits_out = ""
    if member.user_id == table.owner_id:
        table.deputy_id = None
    if live and seat is not None and live.is_excused(seat):
        if was_away:
            member.tell("stood_in" if seat in live.state.stand_ins else "skipped")
        change.log(Act.RETURN, seat, By.PLAYER)


def excuse(change: Change, seat: int, by: By) -> None:
    """Goes on without the seat's player, as the policy says."""
    assert change.live
    if change.policy.absence == "stand_in":
        change.log(Act.STAND_IN, seat, by)
    elif change.policy.absence == "skip":
        change.log(Act.LEAVE if may_leave(change.live.state.hand) else Act.PAUSE_SHORT, seat, by)


def follow_up(change: Change) -> None:
    """Does all that is due, and notes when to look again."""
    table = change.table
    _keep_an_owner(change)
    table.check_at = None
    while not table.closed and (deadline := min(_deadlines(change), key=lambda one: one[0], default=None)):
        moment, act = deadline
        if moment > change.now:
            table.check_at = moment
            break
        act()
    # Only once all have gone, so that no player can stall another who wants to play on.
    if change.live and change.live.state.paused and change.policy.pause_holds and not table.present_seats():
        table.held_until = table.held_until or change.now + change.policy.pause_holds


def close(change: Change) -> None:
    change.log(Act.END, None, By.TABLE)
    change.table.closed = True
    change.table.members, change.table.removed = [], []


def _deadlines(change: Change) -> Iterator[Deadline]:
    table, live = change.table, change.live
    people, here = table.people, [one for one in table.people if one.is_here]
    if live and live.state.paused:
        if _may_go_on(change, live):
            yield change.now, partial(change.log, Act.RESUME, None, By.TABLE)
    elif live:
        yield from _while_running(change, live)
    if not people:
        yield change.now, partial(close, change)
    elif not here:
        last_seen = max(one.offline_since or change.now for one in people)
        awaited = live or any(map(change.missed_the_end, people))
        yield last_seen + (KEEP_MATCH if awaited else KEEP_LOBBY), partial(close, change)
    elif (host := table.person(table.host_id)) and host.offline_since:
        wait = timedelta() if host.left else GRACE if table.match else ABSENCE
        # Someone who only watches might be anyone with the link, so is not handed a match.
        deputy = min(here, key=lambda one: table.seat_of(one) is None)
        if not live or table.seat_of(deputy) is not None:
            yield host.offline_since + wait, partial(setattr, table, "deputy_id", deputy.user_id)


def _may_go_on(change: Change, live: LiveMatch) -> bool:
    """Whether a pause that the table made by itself has had its day."""
    present, awaited, paused = change.table.present_seats(), live.awaited_seats(), live.state.paused
    if paused == Act.PAUSE or not present:
        return False
    if change.policy.absence == "wait":
        return paused == Act.PAUSE_EMPTY or live.state.hand.turn not in awaited - present
    return awaited <= present


def _while_running(change: Change, live: LiveMatch) -> Iterator[Deadline]:
    table, awaited = change.table, live.awaited_seats()

    def gone_since(member: MemberState | None) -> datetime:
        return max((member and member.offline_since) or table.running_since, table.running_since)

    if present := table.present_seats():
        if change.policy.absence != "wait":
            for seat in sorted(awaited - present):
                yield gone_since(table.member_in(seat)) + ABSENCE, partial(excuse, change, seat, By.TABLE)
    elif change.policy.absence == "wait" and awaited and live.timer() in (Timer.BOT, Timer.FORCED):
        # Play goes on to a person's turn, so that the home page can tell them of it.
        yield change.now + GRACE, lambda: None
    else:
        # If the last to go pressed Leave, they are not reloading, and were told that the match would pause.
        players = [(gone_since(one), one.left) for one in table.people if table.seat_of(one) is not None]
        since, left = max(players, default=(change.now, True))
        yield since if left else since + GRACE, partial(change.log, Act.PAUSE_EMPTY, None, By.TABLE)


def _keep_an_owner(change: Change) -> None:
    table = change.table
    if not table.person(table.deputy_id):
        table.deputy_id = None
    if table.people and not table.person(table.owner_id):
        heir = table.person(table.deputy_id) or min(
            table.people, key=lambda one: (table.seat_of(one) is None, not one.is_here)
        )
        table.owner_id, table.deputy_id = heir.user_id, None
        if not heir.is_here:
            heir.tell("now_host")
