"""Stopping and starting a match that is under way."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.engine.log import Act, By, Entry
from games.engine.refusal import Refused
from games.models import Match
from games.tables import writing
from games.tables.changes import changing, hosting, must_be_host
from games.tables.live_match import LiveMatch
from games.tables.people import attendance
from games.tables.people.seats import in_play, put_bot_in, take_back_leave
from games.tables.play import must_be_in_hand, own_seat


def pause(table_id: int, user_id: int) -> None:
    with hosting(table_id, user_id) as table:
        live = in_play(table)
        writing.append_entry(live, Act.PAUSE, live.seat_of(user_id), By.HOST)


def resume(table_id: int, user_id: int) -> None:
    """Any player may, since the host might never come back."""
    with changing(table_id) as table:
        take_back_leave(table, user_id)
        live = in_play(table)
        seat = live.seat_of(user_id)
        if seat is None:
            must_be_host(table, user_id)
        attendance.resume(live, seat, By.PLAYER)


def next_hand(table_id: int, user_id: int, hand_number: int) -> None:
    """The host deals without waiting for everyone to be ready."""

    def decide(live: LiveMatch) -> Entry:
        must_be_in_hand(live, hand_number)
        return Entry(Act.DEAL, None, By.HOST)

    with hosting(table_id, user_id) as table:
        writing.append(in_play(table), decide)


def agree_to_end(table_id: int, user_id: int) -> None:
    """With everyone's consent, a rated match that is ended early counts for nothing."""
    with changing(table_id) as table:
        live = in_play(table)
        writing.append_entry(live, Act.AGREE_TO_END, own_seat(live, user_id), By.PLAYER)


def end(table_id: int, user_id: int) -> None:
    with hosting(table_id, user_id) as table:
        live = in_play(table)
        # A host who only watches has no place to lose, so can't end a rated match.
        seat = own_seat(live, user_id) if live.state.setup.rated else live.seat_of(user_id)
        writing.append_entry(live, Act.END, seat, By.HOST)


def admin_pause(match: Match, user_id: int) -> None:
    with _overseeing(match) as live:
        _must_be_impartial(live, user_id)
        writing.append_entry(live, Act.PAUSE, None, By.ADMIN)


def admin_resume(match: Match, user_id: int) -> None:
    with _overseeing(match) as live:
        attendance.resume(live, None, By.ADMIN)


def admin_end(match: Match, user_id: int) -> None:
    """With no seat in the entry nobody has quit, so the match counts for nothing."""
    with _overseeing(match) as live:
        _must_be_impartial(live, user_id)
        writing.append_entry(live, Act.END, None, By.ADMIN)


def admin_stand_in(match: Match, user_id: int, seat: int) -> None:
    with _overseeing(match) as live:
        _must_be_impartial(live, user_id)
        put_bot_in(live, seat, By.ADMIN)


def has_a_stake(live: LiveMatch, user_id: int | None) -> bool:
    return live.state.setup.rated and live.seat_of(user_id) is not None


@contextmanager
def _overseeing(match: Match) -> Iterator[LiveMatch]:
    over = Refused("match_over", "This match is over.")
    if match.ended_at:
        raise over
    with changing(match.table_id) as table:
        live = attendance.unfinished(table)
        # A page left open must not reach the rematch.
        if live is None or live.id != match.pk:
            raise over
        yield live


def _must_be_impartial(live: LiveMatch, user_id: int) -> None:
    """Hosts play too: from the admin they could void a loss, stall, or leave a rival in last place."""
    if has_a_stake(live, user_id):
        raise Refused("own_match", "You are playing in this rated match, so do that at the table.")
