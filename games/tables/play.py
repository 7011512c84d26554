"""What a seated person does in a hand and after it, as decisions for `writing.append`."""

from games.engine.log import Act, By, Entry
from games.engine.moves import parse_move
from games.engine.refusal import Refused
from games.tables.live_match import LiveMatch
from games.tables.writing import Decide


def own_seat(live: LiveMatch, user_id: int) -> int:
    seat = live.seat_of(user_id)
    if seat is None:
        raise Refused("no_seat")
    return seat


def must_have_seen(live: LiveMatch, version: int) -> None:
    """`version` is the one that the player saw. Entries that left play as it was don't make it stale."""
    if not live.state.play_version <= version <= live.state.version:
        raise Refused("stale")


def move(user_id: int, text: str, version: int) -> Decide:
    action = str(parse_move(text))

    def decide(live: LiveMatch) -> Entry:
        seat = own_seat(live, user_id)
        must_have_seen(live, version)
        if live.is_excused(seat):
            raise Refused("away")
        return Entry(action, seat, By.PLAYER)

    return decide


def ready(user_id: int, hand_number: int) -> Decide:
    """It comes as often as hands do and changes only the log, so it takes the way of a move."""

    def decide(live: LiveMatch) -> Entry:
        seat = own_seat(live, user_id)
        if hand_number != live.state.hand.number:
            raise Refused("stale")
        return Entry(Act.READY, seat, By.PLAYER)

    return decide
