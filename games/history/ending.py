"""How a match ended, in words, where the totals alone would mislead."""

from collections import deque

from games.engine.log import Act, By
from games.engine.match import MatchState, replay, start_hand
from games.history.replay import entries_of
from games.models import Match, Seat


def ending_notes(match: Match, seats: list[Seat]) -> list[str]:
    if match.ended_at is None:
        return []
    state, last_by = _last_state(match, seats)
    notes = []
    if state.end == "early":
        notes.append(_early_end(state, seats, last_by))
    elif state.places is None:
        notes.append("Nobody could move, so the game is a draw.")
    for number in sorted(state.stand_ins - {state.quitter if match.rated else None}):
        forfeit = " In a rated match that means last place, whatever the score."
        stood_in = f"{seats[number]} had left by the end, and a bot stood in."
        notes.append(stood_in + forfeit if match.rated and state.places else stood_in)
    for number in sorted(state.hand.away):
        notes.append(f"{seats[number]} was away at the end. Their turns were skipped; their cards counted.")
    handed_over = match.log.filter(action=Act.HAND_OVER, by=By.HOST).values_list("seat", flat=True)
    notes += [f"{seat} took over a seat during the match." for seat in seats if seat.number in handed_over]
    return notes


def _early_end(state: MatchState, seats: list[Seat], by: By) -> str:
    if state.setup.rated and state.quitter is not None:
        return (
            f"{seats[state.quitter]} ended this rated match early without everyone’s consent, and so is "
            "placed last. The others are placed as things stood."
        )
    who = {By.HOST: "The host ended this match", By.ADMIN: "An admin ended this match"}
    unrated = " and no rating has changed" if state.setup.rated else ""
    return f"{who.get(by, 'This match was ended')} early, so there are no places{unrated}."


def _last_state(match: Match, seats: list[Seat]) -> tuple[MatchState, By]:
    """Replays the last hand only. Also gives who made the last entry."""
    carried = match.deals.latest("hand_number").carried
    entries = entries_of(match.log.filter(number__gt=carried.version))
    [(entry, state)] = deque(replay(start_hand(match.setup(seats), carried), entries), maxlen=1)
    return state, entry.by
