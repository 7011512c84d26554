"""The easy bot. The clock plays this way too, for a seat that has run out of time."""

from random import Random

from games.engine.cards import SUITS
from games.engine.moves import DRAW, NAME, PASS, Move, parse_move
from games.engine.view import View


def choose(view: View, rng: Random) -> Move:
    if view.naming:
        return NAME[max(SUITS, key=[card[1] for card in view.hand].count)]
    moves = [parse_move(text) for text in view.legal]
    plays = [move for move in moves if move.kind == "play"]
    if plays:
        tame = [move for move in plays if move.cards[0][0] != view.wild]
        return Move("play", rng.choice(tame or plays).cards, call=view.can_call and len(view.hand) == 2)
    return DRAW if DRAW in moves else PASS
