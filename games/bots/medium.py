"""The medium bot: a sound player's rules of thumb."""

from random import Random

from games.bots.memory import OF_RANK, OF_SUIT
from games.bots.sight import Plan, Sight
from games.engine.cards import card_value
from games.engine.moves import Move


def choose(sight: Sight, rng: Random) -> Move:
    plans = sight.plans()
    return (plans[0] if len(plans) == 1 else max(plans, key=lambda plan: _worth(sight, plan)))[0]


def _worth(sight: Sight, plan: Plan) -> float:
    view, rules, move = sight.view, sight.rules, plan[0]
    if move.kind in ("draw", "pass"):
        return -100

    # Shed many cards, and leave a suit that I can follow and that the next player seems to lack.
    suit = plan[-1].suit or move.cards[-1][1]
    tame = [card for card in view.hand if card[0] != view.wild and card not in move.cards]
    rival = (sight.seat + view.direction) % len(view.counts)
    in_suit = OF_SUIT[suit] & ~OF_RANK[sight.memory.wild_rank(rival)]
    lacking = 0.75 ** sum(bool(mask & in_suit) for mask in sight.memory.could_be[rival])
    worth = 10 * len(move.cards) + 1.5 * min(sum(card[1] == suit for card in tame), 3) + 15 * lacking
    if not move.cards:
        return worth

    rank = move.cards[0][0]
    danger = min(count for seat, count in enumerate(view.counts) if seat != view.seat) <= 2
    # A wild card is the surest last card, but fifty points to be caught with.
    if rank == view.wild and not (rules.counts_points and danger and len(tame) > 1):
        worth -= 30
    if rules.counts_points:
        worth += sum(map(card_value, move.cards)) * (0.3 if danger else 0.1)
    if (rank == "2" and rules.twos != "off") or (rank == "Q" and rules.queens_skip):
        worth += 6 if danger else 2
    return worth
