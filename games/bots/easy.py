"""The easy bot. The clock plays this way too, for a seat that has run out of time."""

from random import Random

from games.bots.sight import Sight
from games.engine.cards import SUITS
from games.engine.moves import DRAW, NAME, PASS, Move


def choose(sight: Sight, rng: Random) -> Move:
    view = sight.view
    if view.naming:
        return NAME[max(SUITS, key=[card[1] for card in view.hand].count)]
    cards = [text[5:] for text in view.legal if text.startswith("play")]
    if cards:
        card = rng.choice([card for card in cards if not sight.is_wild(card)] or cards)
        return Move("play", (card,), call=view.can_call and len(view.hand) == 2)
    return DRAW if "draw" in view.legal else PASS
