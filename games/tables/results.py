"""What is stored in the same transaction as the entry that causes it, so that lists never replay anything."""

import msgspec
from django.utils import timezone

from games.engine.log import Act, Entry
from games.models import Deal, Match, ScoreRow, Seat
from games.tables import ratings
from games.tables.live_match import LiveMatch

_STATES: dict[str, Match.State] = {
    Act.PAUSE: Match.State.PAUSED,
    Act.PAUSE_EMPTY: Match.State.PAUSED,
    Act.PAUSE_SHORT: Match.State.PAUSED,
    Act.RESUME: Match.State.PLAYING,
}


def are_due(entry: Entry, live: LiveMatch) -> bool:
    return bool(live.state.new_row or live.state.end) or entry.action == Act.DEAL or entry.action in _STATES


def store(entry: Entry, live: LiveMatch) -> None:
    state = live.state
    if entry.action == Act.DEAL:
        carried = msgspec.to_builtins(state.carried)
        Deal.objects.create(match_id=live.id, hand_number=state.hand.number, data=carried)
    if state.new_row:
        ScoreRow.objects.create(match_id=live.id, number=state.rows, data=msgspec.to_builtins(state.new_row))
    if state.end:
        _finish(live)
    elif entry.action in _STATES:
        Match.objects.filter(pk=live.id).update(state=_STATES[entry.action])


def _finish(live: LiveMatch) -> None:
    state = live.state
    ending = Match.State.ENDED if state.end == "early" else Match.State.FINISHED
    Match.objects.filter(pk=live.id).update(state=ending, ended_at=timezone.now())
    totals = state.hand.numbers if state.setup.rules.scoring == "countdown" else state.totals
    places = state.places
    for number, total in enumerate(totals):
        seat = Seat.objects.filter(match_id=live.id, number=number)
        seat.update(total=total, place=places[number] if places else None)
    if state.setup.rated and (places or state.end == "finished"):
        ratings.rate(live.id, places)
