"""How an unfinished match stands, in words. It takes no card from the state."""

from msgspec import Struct

from games.engine.log import Act
from games.models import Seat
from games.tables.live_match import LiveMatch
from games.tables.overview import seconds_overdue

_PAUSES = {Act.PAUSE_EMPTY: "Paused: nobody is there", Act.PAUSE_SHORT: "Paused: too few players"}


class Standing(Struct, frozen=True):
    words: str
    overdue: int
    paused: bool


def standing(live: LiveMatch, seats: list[Seat]) -> Standing:
    state, hand = live.state, live.state.hand
    if state.end:
        words = "Just over"
    elif state.paused:
        words = _PAUSES.get(state.paused, "Paused")
    elif hand.end:
        words = f"Waiting for hand {hand.number + 1}"
    else:
        words = f"Hand {hand.number}: {seats[hand.turn]}’s turn"
    return Standing(words, seconds_overdue(live), bool(state.paused))


def played_by(live: LiveMatch, seat: Seat) -> str:
    if seat.bot:
        return f"Bot ({seat.bot})"
    if seat.number in live.state.stand_ins:
        return "A bot stands in"
    return "Turns skipped" if seat.number in live.state.hand.away else ""
