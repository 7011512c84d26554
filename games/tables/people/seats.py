"""People coming and going during a match."""

import time

from django.db.models import Q
from django.utils import timezone

from games.engine.log import Act, By, Entry
from games.engine.refusal import Refused
from games.models import LogEntry, Member, Seat, Table
from games.tables import writing
from games.tables.changes import changing, hosting, must_be_host, own_membership
from games.tables.live_match import LiveMatch
from games.tables.people import attendance
from games.tables.play import own_seat

RATED_IDLE_SECONDS = 60


def in_play(table: Table) -> LiveMatch:
    live = attendance.unfinished(table)
    if live is None:
        raise Refused("no_match", "No match is being played at this table.")
    return live


def leave(table_id: int, user_id: int) -> None:
    """Someone who holds cards keeps their seat, and may come back to it."""
    with changing(table_id) as table:
        member = own_membership(table, user_id)
        live = attendance.unfinished(table)
        if live and (seat := live.seat_of(user_id)) is not None:
            member.left, member.offline_since = True, timezone.now()
            member.save(update_fields=["left", "offline_since"])
            attendance.see_off(table, live, seat)
        else:
            member.delete()


def come_back(table_id: int, user_id: int) -> None:
    with changing(table_id) as table:
        welcome_back(table, own_membership(table, user_id))


def take_back_leave(table: Table, user_id: int) -> None:
    """Someone who pressed Leave in one tab, and asks to play on in another, has not gone."""
    member = own_membership(table, user_id)
    if member.left:
        welcome_back(table, member)


def welcome_back(table: Table, member: Member) -> None:
    if not member.online:
        member.offline_since, member.left = None, False
        member.save(update_fields=["offline_since", "left"])

    def decide(live: LiveMatch) -> Entry | None:
        seat = live.seat_of(member.user_id)
        is_away = seat is not None and live.is_excused(seat) and not live.state.end
        return Entry(Act.RETURN, seat, By.PLAYER) if is_away else None

    if live := attendance.unfinished(table):
        writing.append(live, decide)


def stand_in(table_id: int, user_id: int, seat: int) -> None:
    """The host hands a seat to a bot. So may any player, where waiting for the host could be for ever."""
    with changing(table_id) as table:
        live = in_play(table)
        is_offline = seat < len(live.players) and not _is_online(table, live.players[seat])
        rated = live.state.setup.rated
        if rated or (live.state.paused == Act.PAUSE_SHORT and is_offline):
            own_seat(live, user_id)
        else:
            must_be_host(table, user_id)
        if live.clock and not is_offline:
            raise Refused("still_here", "They are here, and the clock will keep them moving.")
        if rated and _seconds_waited(live, own_seat(live, user_id), seat) < RATED_IDLE_SECONDS:
            raise Refused("rated", "In a rated match, a bot stands in only after a minute's wait for them.")
        put_bot_in(live, seat, By.HOST)


def skip(table_id: int, user_id: int, seat: int) -> None:
    """The host has an offline player's turns skipped, in place of the clock or a stand-in."""
    with hosting(table_id, user_id) as table:
        live = in_play(table)
        _must_be_a_persons(live, seat)
        if _is_online(table, live.players[seat]):
            raise Refused("still_here", "They are here, so their turns can't be skipped.")
        writing.append_entry(live, Act.LEAVE, seat, By.HOST)


def put_bot_in(live: LiveMatch, seat: int, by: By) -> None:
    _must_be_a_persons(live, seat)
    attendance.excuse(live, seat, by, skip=False)


def give_seat(table_id: int, user_id: int, seat_number: int, member_id: int) -> None:
    """The host gives a watcher the seat of an offline guest or, between hands, of a bot."""
    with hosting(table_id, user_id) as table:
        live = in_play(table)
        watcher = table.members.filter(pk=member_id, user__isnull=False).first()
        seat = Seat.objects.filter(match=live.id, number=seat_number).select_related("user").first()
        if seat is None or watcher is None or live.seat_of(watcher.user_id) is not None:
            raise Refused("not_watching", "Only someone who is watching can be given a seat.")
        if seat.user and (not seat.user.is_guest or _is_online(table, seat.user_id)):
            raise Refused("seat_taken", "Only the seat of a guest who is offline can be given away.")
        if holder := table.members.filter(user=seat.user, bot_name=seat.bot_name).first():
            watcher.joined_at = holder.joined_at
            watcher.save(update_fields=["joined_at"])
            holder.delete()
        hand_over(live, seat, watcher.user_id, By.HOST)


def hand_over(live: LiveMatch, seat: Seat, user_id: int | None, by: By) -> None:
    """Needs the table's lock. The entry tells every process to read the seats again."""

    def decide(live: LiveMatch) -> Entry:
        if seat.bot and live.state.phase == "hand":
            raise Refused("mid_hand", "A bot's seat can be given away between hands.")
        return Entry(Act.HAND_OVER, seat.number, by)

    writing.append(live, decide)
    Seat.objects.filter(pk=seat.pk).update(user=user_id, bot="", bot_name="", share_key="")


def _must_be_a_persons(live: LiveMatch, seat: int) -> None:
    if seat >= len(live.bots) or live.bots[seat]:
        raise Refused("not_a_person", "No person is playing that seat.")


def _seconds_waited(live: LiveMatch, waiting: int, seat: int) -> float:
    """A stand-in at the end means last place, so a rival must not be able to bring one in at will."""
    state = live.state
    if state.phase == "hand" and seat == state.hand.turn:
        start = Q(number=state.play_version)
    elif state.phase == "between" and waiting in state.ready and seat not in state.ready:
        start = Q(action=Act.READY, seat=waiting)
    else:
        return 0
    since_play = LogEntry.objects.filter(match=live.id, number__gte=state.play_version)
    began = since_play.filter(start | Q(action=Act.RESUME)).latest("number")
    return 0 if state.paused else time.time() - began.at


def _is_online(table: Table, user_id: int | None) -> bool:
    return bool(user_id) and table.members.filter(user=user_id, offline_since=None).exists()
