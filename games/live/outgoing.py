"""The messages about a match that a socket is sent. docs/protocol.md describes them."""

import time

import msgspec

from games.engine.events import Event
from games.engine.refusal import Refused
from games.engine.scoring import Row
from games.engine.view import view
from games.tables.live_match import LiveMatch, Timer

PONG = '{"type":"pong"}'


def encode(message: object) -> str:
    return msgspec.json.encode(message).decode()


def play(live: LiveMatch, timer: Timer | None, seat: int | None, events: list[Event]) -> str:
    seen = msgspec.structs.asdict(view(live.state, seat))
    return encode(
        {
            "type": "play",
            "match": live.public_id,
            **seen,
            "timer": _timer(live, timer, seat),
            "events": events,
        }
    )


def sheet(match_id: str, rows: list[Row]) -> str:
    return encode({"type": "sheet", "match": match_id, "rows": rows})


def refused(refusal: Refused) -> str:
    return encode({"type": "refused", "code": refusal.code, "reason": refusal.reason})


def _timer(live: LiveMatch, timer: Timer | None, seat: int | None) -> dict[str, str | int] | None:
    if timer is None or live.due is None:
        return None
    due = live.due
    if timer == Timer.FORCED and seat != live.state.hand.turn:
        # That nothing fits is the holder's secret until they draw: the others see the usual clock.
        if not live.clock:
            return None
        timer, due = Timer.CLOCK, due - live.seconds_for(timer) + live.clock
    return {"kind": timer, "ms": max(0, round((due - time.time()) * 1000))}
