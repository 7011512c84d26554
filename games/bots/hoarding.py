"""Where anyone may draw at will, a seat can take the whole stock.

It then knows a lone rival's cards, lets the pile grow, and plays a suit for which the rival must draw all of
it. The defence is to use up the refills while they are small, which leaves the hoarder with no threat.
"""

from random import Random

from games.bots import masks
from games.bots.odds import Odds
from games.bots.sight import Plan, Sight
from games.engine.moves import DRAW, Move

HOARD = 15  # cards more than one's own
SMALL_REFILL = 6


def calls_for_a_draw(sight: Sight) -> bool:
    """Whether a rival has hoarded, and a draw would use up a refill cheaply."""
    view = sight.view
    hoarded = max(view.counts) > len(view.hand) + HOARD and view.stock + view.pile <= SMALL_REFILL
    return hoarded and sight.rules.voluntary_draw == "always" and not view.owed and "draw" in view.legal


def takes_the_stock(sight: Sight) -> bool:
    """Whether a seat that hoards would draw now."""
    rules, view = sight.rules, sight.view
    at_will = rules.voluntary_draw == "always" and not rules.draw_limit and not rules.drawn_card_only
    first_stock = view.stock > 0 and not sight.memory.refilled
    return at_will and first_stock and len(view.counts) == 2 and not view.owed and "draw" in view.legal


def choose(sight: Sight, rng: Random) -> Move:
    """A plain hoarder, for the expert to practise against."""
    if takes_the_stock(sight):
        return DRAW
    plans, theirs = sight.plans(), Odds(sight).unseen

    def worth(plan: Plan) -> tuple[bool, int, bool, int]:
        cards, rules = plan[0].cards, sight.rules
        if not (cards or plan[0].suit):
            return False, -masks.WIDTH, False, 0
        top, named = cards[-1] if cards else sight.view.top, plan[-1].suit or None
        answers = (masks.fitting(top, named, rules.wild, rules.wild_on_wild) & theirs).bit_count()
        in_suit = sum(card[1] == top[1] for card in sight.view.hand)
        shares_suit = bool(theirs & masks.OF_SUIT.get(top[1], 0))
        return len(cards) == len(sight.view.hand), -min(answers, 1), not named, shares_suit * 100 + in_suit

    return max(plans, key=worth)[0]
