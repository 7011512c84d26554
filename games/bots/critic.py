"""Finds the moves that clearly cost a player, judged only on what they could see.

The expert picks the suspects. Each is then played out both ways on the same guesses at the hidden cards,
and stands only if the difference is well outside the noise.
"""

from collections.abc import Callable, Iterable
from random import Random
from statistics import fmean, stdev

from msgspec import Struct, structs

from games.bots import expert, medium, playout, reasons
from games.bots.sight import Plan, Sight, random_shuffle
from games.engine.hand import Hand
from games.engine.moves import Move

# Costs are in the units of `playout.result`: 0.05 is five in a hundred hands, or five points.
SUSPECT_COST = 0.04
CLEAR_COST = 0.05
STANDARD_ERRORS = 2.5
MOST_SUSPECTS = 8
MOST_MISTAKES = 5
GUESSES_A_LOOK = 60
LOOKS = 4


class Decision(Struct, frozen=True):
    hand_number: int
    version: int  # of the entry that made the move
    sight: Sight
    move: Move


class Mistake(Struct, frozen=True):
    hand_number: int
    version: int
    played: str
    better: str
    better_move: str
    reason: str
    cost: float


class _Suspect(Struct, frozen=True):
    decision: Decision
    played: Plan
    better: Plan
    cost: float


def find_mistakes(decisions: Iterable[Decision], progress: Callable[[float], None]) -> list[Mistake]:
    suspects = [suspect for one in decisions if (suspect := _suspect(one))]
    suspects = sorted(suspects, key=lambda one: -one.cost)[:MOST_SUSPECTS]
    mistakes = []
    for done, suspect in enumerate(suspects):
        progress(done / len(suspects))
        if cost := _clear_cost(suspect):
            mistakes.append(_explain(suspect, cost))
    worst = sorted(mistakes, key=lambda one: -one.cost)[:MOST_MISTAKES]
    return sorted(worst, key=lambda one: one.version)


def _suspect(decision: Decision) -> _Suspect | None:
    sight, move = decision.sight, decision.move
    left = len(sight.view.hand) - len(move.cards)
    if not left:
        return None
    plans = sight.plans()
    call_due = sight.view.can_call and left == 1 and move.kind == "play"
    proper = structs.replace(move, call=call_due)
    # A wild card is judged with its best suit. The suit that was named is a decision of its own.
    own = [plan for plan in plans if plan[0] == proper] or [(proper,)]
    values = expert.judge(expert.describe(sight, own), expert.trained())
    played = own[int(values.argmax())]
    if call_due and not move.call:
        return _Suspect(decision, (move, *played[1:]), played, 1.0)
    if out := expert.going_out(sight, plans):
        return _Suspect(decision, played, out, 1.0)
    best = expert.judge(expert.describe(sight, plans), expert.trained())
    cost = float(best.max() - values.max())
    return _Suspect(decision, played, plans[int(best.argmax())], cost) if cost >= SUSPECT_COST else None


def _clear_cost(suspect: _Suspect) -> float | None:
    sight, rng, gains = suspect.decision.sight, Random(suspect.decision.version), list[float]()
    for _ in range(LOOKS):
        for _ in range(GUESSES_A_LOOK):
            guess, luck = sight.guess(rng), rng.random()
            gains.append(_try(sight, guess, suspect.better, luck) - _try(sight, guess, suspect.played, luck))
        cost, error = fmean(gains), stdev(gains) / len(gains) ** 0.5
        if cost >= max(CLEAR_COST, STANDARD_ERRORS * error):
            return cost
        if cost + error < CLEAR_COST:
            break
    return None


def _try(sight: Sight, guess: Hand, plan: Plan, luck: float) -> float:
    hand, memory, rng = guess.copy(), sight.memory.copy(), Random(luck)
    hand.shuffle = random_shuffle(rng)
    out = playout.make(hand, memory, plan[0])
    if out is None:
        for move in plan[1:]:
            playout.make(hand, memory, move)
        bots = [expert.choose if seat == sight.seat else medium.choose for seat in range(len(hand.hands))]
        out = playout.play_out(hand, memory, bots, rng)
    return playout.result(hand, sight.seat, out)


def _explain(suspect: _Suspect, cost: float) -> Mistake:
    decision = suspect.decision
    reason = reasons.reason(decision.sight, suspect.better, suspect.played)
    return Mistake(
        hand_number=decision.hand_number,
        version=decision.version,
        played=reasons.in_words(suspect.played[:1]),
        better=reasons.in_words(suspect.better),
        better_move=str(suspect.better[0]),
        reason=reason or "It did clearly better over many ways that the hidden cards could lie.",
        cost=round(cost, 3),
    )
