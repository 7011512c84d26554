"""Finds the moves that clearly cost a player, judged only on what they could see.

The expert picks the suspects. Each is then played on both ways, on the same guesses at the hidden cards,
and stands only if the difference is well outside the noise.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from random import Random
from statistics import fmean, stdev

from msgspec import Struct, structs

from games.bots import expert, hoarding, playout, stakes
from games.bots.sight import Plan, Sight, random_shuffle
from games.engine.hand import Hand
from games.engine.view import view
from games.review import reasons
from games.review.budget import Budget, OutOfSteps
from games.review.decisions import Decision

# Costs are in the units of `stakes.result`: 0.03 is three in a hundred hands, or about three points.
SUSPECT_COST = 0.025
CLEAR_COST = 0.03
STANDARD_ERRORS = 2.5
MOST_SUSPECTS = 12
MOST_MISTAKES = 5
GUESSES_A_BATCH = 80
BATCHES = 6
# A play-out stops after this many rounds, as the luck of a whole hand would hide most mistakes.
ROUNDS_AHEAD = 6
# In the steps of `budget.py`.
STEPS_TO_FIND_SUSPECTS = 1_000_000
STEPS_A_REVIEW = 6_000_000
STEPS_A_SUSPECT = 2_000_000


class Mistake(Struct, frozen=True):
    hand_number: int
    move_number: int
    played: str  # as the log writes a move
    better: list[str]
    reason: reasons.Reason
    cost: float


class _Suspect(Struct, frozen=True):
    decision: Decision
    played: Plan
    better: Plan
    cost: float
    plain: bool = False  # needs no playing out


def find_mistakes(decisions: Iterable[Decision], progress: Callable[[float], None]) -> list[Mistake]:
    suspects = _suspects(list(decisions))
    mistakes, left = [], STEPS_A_REVIEW
    for done, suspect in enumerate(suspects):
        progress(max(done / len(suspects), min(1, 1 - left / STEPS_A_REVIEW)))
        share = min(left, STEPS_A_SUSPECT)
        budget = Budget(share)
        with suppress(OutOfSteps):
            if cost := suspect.cost if suspect.plain else _clear_cost(suspect, budget):
                mistakes.append(_explain(suspect, cost))
        left -= share - budget.left
    worst = sorted(mistakes, key=lambda one: -one.cost)[:MOST_MISTAKES]
    return sorted(worst, key=lambda one: (one.hand_number, one.move_number))


def _suspects(decisions: list[Decision]) -> list[_Suspect]:
    """With too many moves to weigh, plain slips come first, then moves from all over the match."""
    Random(0).shuffle(decisions)
    decisions.sort(key=lambda one: not (_missed_the_call(one) or _way_out(one)))
    found, budget = [], Budget(STEPS_TO_FIND_SUSPECTS)
    with suppress(OutOfSteps):
        for decision in decisions:
            if suspect := _suspect(decision, budget):
                found.append(suspect)
    found.sort(key=lambda one: (-one.cost, one.decision.hand_number, one.decision.move_number))
    return found[:MOST_SUSPECTS]


def _missed_the_call(decision: Decision) -> bool:
    view, move = decision.sight.view, decision.move
    return view.can_call and move.kind == "play" and len(view.hand) - len(move.cards) == 1 and not move.call


def _way_out(decision: Decision) -> Plan | None:
    """A way to go out that the player missed. Only a hand of one rank can have one."""
    sight, held = decision.sight, decision.sight.view.hand
    if len(decision.move.cards) == len(held) or any(card[0] != held[0][0] for card in held):
        return None
    return expert.going_out(sight, sight.plans())


def _suspect(decision: Decision, budget: Budget) -> _Suspect | None:
    sight, move = decision.sight, decision.move
    left = len(sight.view.hand) - len(move.cards)
    if not left or hoarding.calls_for_a_draw(sight):  # The expert draws there, without judging.
        return None
    plans = sight.plans()
    call_due = sight.view.can_call and left == 1 and move.kind == "play"
    proper = structs.replace(move, call=call_due)
    # A wild card is judged with its best suit. The suit that was named is a decision of its own.
    own = [plan for plan in plans if plan[0] == proper] or [(proper,)]
    values = budget.worths(sight, own)
    played = own[int(values.argmax())]
    if out := _way_out(decision):
        return _Suspect(decision, (move, *played[1:]), out, 1.0, plain=True)
    if _missed_the_call(decision):
        return _Suspect(decision, (move, *played[1:]), played, 0.5, plain=True)
    best = budget.worths(sight, plans)
    cost = float(best.max() - values.max())
    return _Suspect(decision, played, plans[int(best.argmax())], cost) if cost >= SUSPECT_COST else None


def _clear_cost(suspect: _Suspect, budget: Budget) -> float | None:
    sight, rng, gains = suspect.decision.sight, Random(suspect.decision.move_number), list[float]()
    for _ in range(BATCHES):
        for _ in range(GUESSES_A_BATCH):
            guess, luck = budget.guess(sight, rng), rng.random()
            better, played = (
                _try(sight, guess, plan, budget, luck) for plan in (suspect.better, suspect.played)
            )
            gains.append(better - played)
        cost, error = fmean(gains), stdev(gains) / len(gains) ** 0.5
        if cost >= max(CLEAR_COST, STANDARD_ERRORS * error):
            return cost
        if cost + error < CLEAR_COST:
            break
    return None


def _try(sight: Sight, guess: Hand, plan: Plan, budget: Budget, luck: float) -> float:
    hand, memory, rng, totals = guess.copy(), sight.memory.copy(), Random(luck), sight.view.totals
    hand.shuffle = random_shuffle(rng)
    bots = [budget.expert_move if seat == sight.seat else budget.medium_move for seat in range(len(totals))]

    def far_enough(later: Sight) -> bool:
        is_due = later.seat == sight.seat and hand.turns >= ROUNDS_AHEAD * len(bots)
        return is_due and not expert.going_out(later, later.plans())

    out = playout.make(hand, memory, plan[0])
    if out is None:
        for move in plan[1:]:
            playout.make(hand, memory, move)
        out = playout.play_out(hand, totals, memory, bots, rng, until=far_enough)
    if out is None and not hand.end:
        later = Sight(view(playout.around(hand, totals), sight.seat), sight.rules, memory)
        return float(budget.worths(later, later.plans()).max())
    return stakes.result(hand, totals, sight.seat, out)


def _explain(suspect: _Suspect, cost: float) -> Mistake:
    decision = suspect.decision
    reason = reasons.reason(decision.sight, suspect.better, suspect.played)
    return Mistake(
        hand_number=decision.hand_number,
        move_number=decision.move_number,
        played=str(suspect.played[0]),
        better=[str(move) for move in suspect.better],
        reason=reason or {"code": "did_better"},
        cost=round(cost, 3),
    )
