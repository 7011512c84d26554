"""Stopping and starting a match that is under way."""

from games.engine.log import Act, By, Entry
from games.tables import attendance, writing
from games.tables.changes import changing, hosting, must_be_host
from games.tables.live_match import LiveMatch
from games.tables.play import own_seat, stale
from games.tables.seats import in_play


def pause(table_id: int, user_id: int) -> None:
    with hosting(table_id, user_id) as table:
        live = in_play(table)
        writing.append_entry(live, Act.PAUSE, live.seat_of(user_id), By.HOST)


def resume(table_id: int, user_id: int) -> None:
    """Any player may, since the host might never come back."""
    with changing(table_id) as table:
        live = in_play(table)
        seat = live.seat_of(user_id)
        if seat is None:
            must_be_host(table, user_id)
        attendance.resume(live, seat, By.PLAYER)


def next_hand(table_id: int, user_id: int, hand_number: int) -> None:
    """The host deals without waiting for everyone to be ready."""

    def decide(live: LiveMatch) -> Entry:
        if hand_number != live.state.hand.number:
            raise stale()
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
