"""What a seated person does in a hand, and after it."""

from games.engine.log import Act, By, Entry
from games.engine.moves import parse_move
from games.engine.refusal import Refused
from games.tables import writing
from games.tables.live_match import LiveMatch


def _stale() -> Refused:
    return Refused("stale", "Play has moved on since then.")


def own_seat(live: LiveMatch, user_id: int) -> int:
    seat = live.seat_of(user_id)
    if seat is None:
        raise Refused("no_seat", "You are watching this match.")
    return seat


def must_have_seen(live: LiveMatch, version: int) -> None:
    """`version` is the one that the player saw. Entries that left play as it was don't make it stale."""
    if not live.state.play_version <= version <= live.state.version:
        raise _stale()


def must_be_in_hand(live: LiveMatch, hand_number: int) -> None:
    if hand_number != live.state.hand.number:
        raise _stale()


def make_move(live: LiveMatch, user_id: int, text: str, version: int) -> writing.Written:
    move = str(parse_move(text))

    def decide(live: LiveMatch) -> Entry:
        seat = own_seat(live, user_id)
        must_have_seen(live, version)
        if live.is_excused(seat):
            raise Refused("away", "You are marked as away. Come back first.")
        return Entry(move, seat, By.PLAYER)

    return writing.append(live, decide)


def ready(live: LiveMatch, user_id: int, hand_number: int) -> writing.Written:
    def decide(live: LiveMatch) -> Entry:
        must_be_in_hand(live, hand_number)
        return Entry(Act.READY, own_seat(live, user_id), By.PLAYER)

    return writing.append(live, decide)
