"""The expert's advice, for someone who is playing bots alone."""

from collections.abc import Iterable

from games.bots.sight import Plan
from games.engine.refusal import Refused
from games.review import reasons
from games.tables.live_match import LiveMatch
from games.tables.play import must_have_seen, own_seat


def are_allowed(bots: Iterable[str]) -> bool:
    """`bots` has each seat's level, or "" for a person."""
    return sum(not level for level in bots) == 1


def hint(live: LiveMatch, user_id: int, version: int) -> tuple[Plan, reasons.Reason]:
    sight = live.sight(own_seat(live, user_id))
    if not are_allowed(live.bots):
        raise Refused("no_hints")
    must_have_seen(live, version)
    if not sight.view.legal:
        raise Refused("not_your_turn")
    return reasons.hint(sight)
